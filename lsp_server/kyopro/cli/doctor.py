"""`kyopro doctor`: what works on this machine, and the remedy for what does not."""

from argparse import ArgumentParser, Namespace

from kyopro.setup.doctor import examine


def add_arguments(parser: ArgumentParser) -> None:
    """The command takes no arguments."""


def run(arguments: Namespace) -> int:
    faults = 0
    for title, findings in examine().items():
        print(title)
        for finding in findings:
            print(f"  {finding.level:<7}{finding.text}")
            if finding.remedy:
                print(f"         -> {finding.remedy}")
            faults += finding.level == "FAULT"
    return 1 if faults else 0
