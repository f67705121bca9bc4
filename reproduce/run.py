"""Provokes known crashes with the real runtimes, and checks each rule against what they print.

A case is a script in cases/, named after its rule. It must fail, `dejacrash analyze` must answer its output with
that rule, it must succeed with --workaround, and the rule's `reproduced_on` must name the installed version.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from bot.diagnose.builtin import builtin_knowledge
from bot.diagnose.rules.rule import Rule

CASES = Path(__file__).resolve().parent / "cases"
DEJACRASH = Path(sys.executable).with_name("dejacrash")
TIMEOUT_SECONDS = 600
PACKAGE_OF_RUNTIME = {
    "coreml": "coremltools",
    "executorch": "executorch",
    "iree": "iree-base-compiler",
    "litert": "ai-edge-litert",
    "mlx": "mlx",
    "onnxruntime": "onnxruntime",
    "pytorch": "torch",
    "tensorflow": "tensorflow-cpu",
}
# Prints every installed package with its version, leaving out a build tag such as "+cpu". conda-forge's llama.cpp does
# not know its own build number, so that comes from the package's record.
LIST_PACKAGES = """
import json, pathlib, sys
from importlib.metadata import distributions
found = {each.name.lower().replace("_", "-"): each.version.split("+")[0] for each in distributions()}
for record in pathlib.Path(sys.prefix).glob("llama.cpp/conda-meta/llama.cpp-*.json"):
    found["llama.cpp"] = "b" + json.loads(record.read_text())["version"]
print(json.dumps(found))
"""


@dataclass(frozen=True)
class Result:
    rule_id: str
    fault: str | None = None
    output: str = ""  # of the run that is at fault


def run_case(python: Path, rule_id: str, *options: str) -> tuple[bool, str]:
    """Whether the script succeeded, and what a terminal would have shown."""
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            [python, "-u", CASES / f"{rule_id}.py", *options],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=TIMEOUT_SECONDS,
        )
    return done.returncode == 0, done.stdout


def diagnose(log: str) -> str:
    """The rule that the bot gives for the primary crash, or what it did instead."""
    done = subprocess.run([DEJACRASH, "analyze", "-", "--json"], input=log, capture_output=True, text=True)
    if done.returncode:
        return f"an error ({done.stderr.strip()})"
    analysis = json.loads(done.stdout)
    nothing = "no rule" if analysis["crashes"] else "no crash"
    return next((match["id"] for match in analysis["matches"] if match["crash"] == 0), nothing)


def version_fault(rule: Rule, installed: dict[str, str]) -> str | None:
    if not rule.reproduced_on:
        return "the rule has no `reproduced_on`"
    for runtime, recorded in rule.reproduced_on.items():
        version = installed.get(PACKAGE_OF_RUNTIME.get(runtime, runtime), "none")
        if version != recorded:
            return f"the rule names {runtime} {recorded}, but the installed version is {version}"
    return None


def check(python: Path, rule: Rule, installed: dict[str, str]) -> Result:
    try:
        succeeded, output = run_case(python, rule.id)
        if succeeded:
            return Result(rule.id, "the script did not fail", output)
        if (answer := diagnose(output)) != rule.id:
            return Result(rule.id, f"the bot found {answer}", output)
        succeeded, output = run_case(python, rule.id, "--workaround")
        if not succeeded:
            return Result(rule.id, "the workaround did not help", output)
    except subprocess.TimeoutExpired:
        return Result(rule.id, f"the script ran for more than {TIMEOUT_SECONDS} seconds")
    return Result(rule.id, version_fault(rule, installed))


def main() -> int:
    rules = builtin_knowledge().rules
    cases = {path.stem for path in CASES.glob("[!_]*.py")}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python", type=Path, help="an interpreter that has the packages of requirements.txt")
    parser.add_argument("rules", nargs="*", metavar="RULE", help="run only these cases")
    args = parser.parse_args()
    python = args.python.absolute()  # not resolved: that would leave the virtual environment
    try:
        installed = json.loads(subprocess.check_output([python, "-c", LIST_PACKAGES]))
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        parser.error(f"cannot use {args.python} as a Python interpreter: {error}")
    if unknown := set(args.rules) - cases:
        parser.error(f"there is no case for {', '.join(sorted(unknown))}")

    def outcome(rule_id: str) -> Result:
        if rule_id not in rules:
            return Result(rule_id, "no rule has this id")
        if rule_id not in cases:
            return Result(rule_id, "the rule has `reproduced_on`, but no case")
        return check(python, rules[rule_id], installed)

    chosen = sorted(args.rules or cases | {rule.id for rule in rules.values() if rule.reproduced_on})
    if not args.rules and "llama.cpp" not in installed:
        print("Leaving out llama.cpp, which `make reproduce` installs only with micromamba.", file=sys.stderr)
        chosen = [each for each in chosen if each not in rules or rules[each].runtime != "llama.cpp"]
    width, passed = max(map(len, chosen)), 0
    print(f"{'RULE':{width}}  RESULT")
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        for result in pool.map(outcome, chosen):
            if result.fault:
                print(f"{result.rule_id:{width}}  FAILED: {result.fault}", flush=True)
                for line in result.output.splitlines()[-15:]:
                    print(f"    {line[:300]}", file=sys.stderr)
                continue
            passed += 1
            versions = ", ".join(map(" ".join, rules[result.rule_id].reproduced_on.items()))
            print(f"{result.rule_id:{width}}  ok on {versions}", flush=True)
    print(f"\n{passed} of {len(chosen)} rules reproduced")
    return 0 if passed == len(chosen) else 1


if __name__ == "__main__":
    sys.exit(main())
