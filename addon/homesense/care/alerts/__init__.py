"""From a sign that someone may need help to their carer. See docs/alerts.md."""
