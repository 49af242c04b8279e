"""`homesense doctor`: the models, the broker, Ollama, the GPU, and whether this machine keeps up."""

import argparse
from dataclasses import asdict

from rich.text import Text

from homesense.app.check_up import Verdict, check_up
from homesense.cli.options import add_config, config_from
from homesense.cli.showing import console, print_json
from homesense.domain.house import Broker
from homesense.models.hub import forget_refusals

_STYLES = {Verdict.OK: "green", Verdict.NOTE: "yellow", Verdict.FAILED: "red"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add this command's options."""
    add_config(parser)
    parser.add_argument("--retry", action="store_true", help="ask the hub again for models that it refused")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(args: argparse.Namespace) -> int:
    """Check everything. The exit status is 1 if something failed."""
    config = config_from(args, data=".")  # The store is not opened.
    if args.retry:
        forget_refusals()
    findings, out = [], console()
    for finding in check_up(config, broker_given=bool(args.broker or args.broker_port or config.broker != Broker())):
        findings.append(finding)
        if not args.json:
            verdict = (f"{finding.verdict:<8}", _STYLES[finding.verdict])
            out.print(Text.assemble(verdict, f"{finding.check:<9}{finding.detail}"))
    healthy = all(finding.verdict is not Verdict.FAILED for finding in findings)
    if args.json:
        print_json({"ok": healthy, "checks": [asdict(finding) for finding in findings]}, indent=2)
    return int(not healthy)
