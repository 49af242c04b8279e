"""Home Assistant's test lights, as they are."""

from importlib import import_module

async_setup_entry = import_module("homeassistant.components.demo.light").async_setup_entry
