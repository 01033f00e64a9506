"""The parts of scripts/test and scripts/analyse, which install what this needs.

Each test case counts once, and so does each tool, however many files it reads.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import layout

APP_ID = "app.montjoy.Montjoy"
BUILD = Path("build-test")
OPTIMISED = Path("build-optimised")
SANITIZED = Path("build-sanitize")
CORES = len(os.sched_getaffinity(0))
OPTIONS = {
    BUILD: ["-Dwerror=true", "-Dbuildtype=plain"],
    # Some warnings come only from the optimiser, and a precompiled header hides a missing include.
    OPTIMISED: ["-Dwerror=true", "-Db_pch=false"],
    SANITIZED: ["-Dwerror=true", "-Dwindow=false", "-Db_sanitize=address,undefined",
                "-Dbuildtype=debug"],
}


@dataclass
class Score:
    passed: int = 0
    skipped: int = 0
    failures: list[str] = field(default_factory=list)

    def check(self, name: str, problem: str) -> bool:
        """Counts one check, which passes if there is no problem."""
        print("FAIL" if problem else "ok  ", name, flush=True)
        if problem:
            print(problem.rstrip(), flush=True)
            self.failures.append(name)
        else:
            self.passed += 1
        return not problem


score = Score()
options = argparse.Namespace()


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True,
                          encoding="utf-8", errors="replace")


def failure_of(*command: str | Path, warnings_fail: bool = False) -> str:
    """What the command said if it failed, or else nothing."""
    done = run(*command)
    if done.returncode == 0 and not (warnings_fail and done.stderr):
        return ""
    return done.stdout + done.stderr or f"{command[0]} ended with status {done.returncode}"


def unless(condition: object, problem: str) -> str:
    return "" if condition else problem


def files(pattern: str, *folders: str) -> list[Path]:
    return sorted(path for folder in folders for path in Path(folder).rglob(pattern)
                  if path.is_file())


@cache
def built(folder: Path) -> bool:
    print(f"     building in {folder}", flush=True)
    again = ["--reconfigure"] if (folder / "build.ninja").exists() else []
    problem = (failure_of("meson", "setup", *again, folder, *OPTIONS[folder])
               or failure_of("ninja", "-C", folder))
    return score.check(f"{folder} builds without warnings", problem)


def count_cases(name: str, result: str, output: str) -> None:
    """Counts a test program's TAP lines. One that crashes or hangs fails, whatever it printed."""
    failed = False
    cases = re.findall(r"^(ok|not ok)\b(.*)", output, re.MULTILINE)
    for verdict, case in cases:
        if re.search(r"#\s*(SKIP|TODO)", case, re.IGNORECASE):
            score.skipped += 1
        elif verdict == "ok":
            score.passed += 1
        else:
            failed = True
            score.failures.append(f"{name}:{case}")
    if result not in ("OK", "SKIP") and not failed:
        score.failures.append(f"{name}: {result}")
    elif not cases and result == "SKIP":
        score.skipped += 1
    elif not cases:
        score.passed += 1


def meson_tests(folder: Path, *selection: str) -> None:
    if not built(folder):
        return
    log = folder / "meson-logs" / "testlog.json"
    log.unlink(missing_ok=True)
    failures_before = len(score.failures)
    # A window's test spends half its time waiting for a frame.
    status = subprocess.call(["meson", "test", "-C", str(folder), "--no-rebuild",
                              "--num-processes", str(2 * CORES), "--print-errorlogs", *selection],
                             stdin=subprocess.DEVNULL)
    records = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    for test in map(json.loads, records):
        count_cases(f"{folder}: {test['name']}", test["result"], test.get("stdout", ""))
    if not records or (status != 0 and len(score.failures) == failures_before):
        score.check(f"meson test in {folder}", f"It ran {len(records)} tests; status {status}.")


def part_tests() -> None:
    """the tests that need no display"""
    meson_tests(BUILD, "--no-suite", "window", "--no-suite", "slow")


def part_window() -> None:
    """the real window, under Xvfb"""
    meson_tests(BUILD, "--suite", "window")


def part_slow() -> None:
    """an optimised build, and the tests that play longest"""
    meson_tests(OPTIMISED, "--suite", "slow")


def part_sanitize() -> None:
    """the suite "model" under AddressSanitizer and UBSan"""
    known_leaks = Path("scripts/leaks.supp").resolve()
    os.environ["LSAN_OPTIONS"] = f'suppressions="{known_leaks}":print_suppressions=0'
    meson_tests(SANITIZED, "--suite", "model")


def part_sample() -> None:
    """the game that scripts/run plays when there is no display"""
    if not built(BUILD):
        return
    with tempfile.TemporaryDirectory() as folder:
        problem = failure_of("scripts/play-sample", BUILD / "src/cli/montjoy-cli", folder)
        if not score.check("the sample game plays", problem[-2000:]):
            return
        report = Path(folder, "agincourt-report.xml")
        score.check("its report is valid", failure_of(
            "xmllint", "--noout", "--schema", "data/schemas/battle-report.xsd", report))
        score.check("it reaches a result", unless(
            ElementTree.parse(report).getroot().get("finished") == "yes", "It is unfinished."))
        text = run("pdftotext", Path(folder, "agincourt-rosters.pdf"), "-").stdout
        score.check("its rosters hold both armies", unless(
            {"E1", "F40"} <= set(text.split()), f"The PDF reads:\n{text}"))


def part_format() -> None:
    """clang-format"""
    score.check("clang-format", failure_of(
        "clang-format", "--dry-run", "--Werror", *files("*.[ch]", "src", "tests")))


def part_layout() -> None:
    """the size of folders, what they include, and platform calls"""
    top = Path()
    for name, faults in {
        f"no folder has more than {layout.MOST_FILES} files of source": layout.crowded_folders(top),
        "a folder sees only those above it": layout.wrong_includes(top),
        "no folders include one another in a circle": layout.circles(top),
        "ui/ and tests/ mirror src/": layout.unmirrored_folders(top),
        "no fact, figure, cell or mark is looked up by a string": layout.undeclared_names(top),
    }.items():
        score.check(name, "\n".join(faults))
    if built(BUILD):
        programs = [BUILD / "src/cli/montjoy-cli", BUILD / "src/app/montjoy"]
        score.check("platform calls stand in one file",
                    "\n".join(layout.platform_calls(top, programs)))


def changed_sources(since: str) -> list[Path]:
    """The C files that differ from a commit's, or that include a header that does."""
    listed = run("git", "diff", "--name-only", since)
    if listed.returncode:
        raise ValueError(listed.stderr)
    untracked = run("git", "ls-files", "--others", "--exclude-standard")
    changed = {Path(name).resolve() for name in (listed.stdout + untracked.stdout).splitlines()}
    found: set[Path] = set()
    for record in run("ninja", "-C", OPTIMISED, "-t", "deps").stdout.split("\n\n"):
        read = [(OPTIMISED / line.strip()).resolve() for line in record.splitlines()[1:]
                if line.strip().startswith("..")]
        if changed.intersection(read):
            found.update(read)
    return [path for path in files("*.c", "src", "tests") if path.resolve() in found]


def part_tidy() -> None:
    """clang-tidy"""
    def tidy(path: Path) -> str:
        return failure_of("clang-tidy", "--quiet", "-p", OPTIMISED, path)

    if built(OPTIMISED):
        sources = files("*.c", "src", "tests") if options.all else changed_sources(options.since)
        commands = json.loads((OPTIMISED / "compile_commands.json").read_text(encoding="utf-8"))
        compiled = {(OPTIMISED / command["file"]).resolve() for command in commands}
        for path in [path for path in sources if path.resolve() not in compiled]:
            print(f"     {path} is not built with these libraries, and is left out")
            sources.remove(path)
        print(f"     running clang-tidy on {len(sources)} files", flush=True)
        with ThreadPoolExecutor(CORES) as pool:
            score.check("clang-tidy", "".join(pool.map(tidy, sources)))


def scripts_in(language: str, suffix: str, *folders: str) -> list[Path]:
    first_line = re.compile(rf"#!.*\b{language}".encode())
    return [path for path in files("*", *folders)
            if path.suffix == suffix or first_line.match(path.read_bytes())]


def part_scripts() -> None:
    """shellcheck, flake8 and mypy; and for the phones' page, ESLint and TypeScript"""
    # Debian's own Node.js looks there for its modules. One from elsewhere must be told.
    score.check("eslint", failure_of("env", "NODE_PATH=/usr/share/nodejs",
                                     "eslint", "--format=unix", "src/phones/page"))
    score.check("tsc", failure_of("tsc", "--project", "src/phones/page"))
    shell = scripts_in("(ba)?sh", ".sh", "scripts", "tests", ".ci") + files("*", "data/completion")
    score.check("shellcheck", failure_of("shellcheck", "--external-sources", *shell))
    score.check("flake8", failure_of("flake8", *scripts_in("python", ".py", "scripts", "tests")))
    score.check("mypy", failure_of("mypy", "--strict", "--scripts-are-modules",
                                   *scripts_in("python", ".py", "scripts")))


def metainfo_problems(path: Path) -> str:
    return failure_of("appstreamcli", "validate", "--no-net", "--no-color", path)


def screenshot_problems() -> str:
    """Validates the metainfo as -Dscreenshots_url makes it, and looks for each picture."""
    text = Path("data", f"{APP_ID}.metainfo.xml.in").read_text(encoding="utf-8")
    text = re.sub(r"@\w*IF_PUBLISHED@", "", text).replace("@SCREENSHOTS_URL@", "https://localhost")
    images = ElementTree.fromstring(text).findall("screenshots/screenshot/image")
    problem = unless(images, "It names none.")
    for image in images:
        path = Path("data/screenshots", Path(image.text or "").name)
        size = f"{image.get('width')}x{image.get('height')}"
        problem += unless(run("identify", "-format", "%wx%h", path).stdout == size,
                          f"{path} is no picture of {size}.\n")
    with tempfile.TemporaryDirectory() as folder:
        published = Path(folder, f"{APP_ID}.metainfo.xml")
        published.write_text(text, encoding="utf-8")
        return problem + metainfo_problems(published)


def sandbox_problems(path: Path) -> str:
    manifest = json.loads(path.read_text(encoding="utf-8"))
    # The network is for the players' phones.
    wanted = {"--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--share=network",
              "--device=dri"}
    problems = [f"It asks for {arg}." for arg in set(manifest["finish-args"]) - wanted]
    problems += [f"It lacks {arg}." for arg in wanted - set(manifest["finish-args"])]
    problems += [f"It downloads {source}, which is not pinned." for module in manifest["modules"]
                 for source in module["sources"]
                 if source["type"] != "dir" and not {"commit", "sha256"} & set(source)]
    return "\n".join(problems)


def mime_problems(package: Path) -> str:
    """Has GIO name a new battle's type, by its extension and then by its content alone."""
    with tempfile.TemporaryDirectory() as folder:
        packages = Path(folder, "mime", "packages")
        packages.mkdir(parents=True)
        (packages / package.name).write_bytes(package.read_bytes())
        problem = failure_of("update-mime-database", packages.parent)
        for name in ("battle.montjoy", "battle"):
            battle = Path(folder, name)
            problem += failure_of(BUILD / "src/cli/montjoy-cli", "new", battle,
                                  "--scenario", "agincourt")
            said = run("env", f"XDG_DATA_HOME={folder}",
                       "gio", "info", "--attributes=standard::content-type", battle)
            problem += unless("application/x-montjoy-battle" in said.stdout,
                              f"GIO says of {name}:\n{said.stdout}{said.stderr}")
        return problem


def part_metadata() -> None:
    """the desktop file, metainfo, MIME type, Flatpak manifest, manual pages and completion"""
    manifest = Path("flatpak", f"{APP_ID}.json")
    # flatpak-builder only warns about a misspelt key.
    if score.check("the Flatpak manifest is valid", failure_of(
            "flatpak-builder", "--show-manifest", manifest, warnings_fail=True)):
        score.check("the Flatpak asks for the network, but no home folder",
                    sandbox_problems(manifest))
    score.check("the manual pages are valid", failure_of(
        "groff", "-man", "-ww", "-z", "-Tutf8", *files("*.1", "data/man"), warnings_fail=True))
    if not built(BUILD):
        return
    data = BUILD / "data"
    score.check("the desktop file is valid",
                failure_of("desktop-file-validate", data / f"{APP_ID}.desktop"))
    score.check("the metainfo is valid", metainfo_problems(data / f"{APP_ID}.metainfo.xml"))
    score.check("it is valid with its screenshots", screenshot_problems())
    score.check("battles have their MIME type", mime_problems(data / f"{APP_ID}.mime.xml"))

    usage = run(BUILD / "src/cli/montjoy-cli", "--help").stdout
    words = set(re.findall(r"(?<=^montjoy-cli )[\w-]+|--[\w-]+", usage, re.MULTILINE))
    for path in (Path("data/man/montjoy-cli.1"), Path("data/completion/montjoy-cli")):
        text = re.sub(r"\\f[BIR]", "", path.read_text(encoding="utf-8")).replace("\\-", "-")
        known = re.findall(r"[\w-]+", text)
        missing = sorted(words.difference(known))
        score.check(f"{path} has every command and option",
                    unless(words and not missing, f"It lacks: {' '.join(missing)}"))


def part_translations() -> None:
    """po/POTFILES, what xgettext extracts, and that the French is complete"""
    wanted = run("scripts/update-translations", "--list").stdout
    score.check("po/POTFILES is complete", unless(
        Path("po/POTFILES").read_text(encoding="utf-8") == wanted,
        "Run scripts/update-translations."))
    if not built(BUILD) or not score.check(
            "the template is made", failure_of("ninja", "-C", BUILD, "montjoy-pot")):
        return
    # xgettext succeeds even when it has no rule for a kind of file, so look for each kind.
    template = run("msgcat", "--no-wrap", "po/montjoy.pot").stdout
    for kind, pattern in {
        "a table's label": r'^msgid "Troop types"$',
        "a briefing's paragraph": r'^msgid "The woods are closed to the French\."$',
        "a campaign's place": r'^msgid "Chestnut wood"$',
        "a blank campaign's terrain": r'^msgid "New campaign"$',
        "a string of the phones' page": r'^msgid "For your eyes only"$',
        "a Builder string": r"^#:.* ui/\S+\.ui:",
    }.items():
        score.check(f"it has {kind}", unless(re.search(pattern, template, re.MULTILINE),
                                             f"Nothing matches {pattern}"))
    code = "".join(path.read_text(encoding="utf-8") for path in files("*.c", "src"))
    plurals = re.findall(r'\bMJ_TN\(\s*("[^"]*"),\s*("[^"]*"),', code)
    lost = [one for one, many in plurals if f"msgid {one}\nmsgid_plural {many}" not in template]
    score.check("it has the plurals of MJ_TN", unless(plurals and not lost, f"It lacks {lost}"))
    score.check("po/fr.po is sound",
                failure_of("msgfmt", "--check", "--output-file", os.devnull, "po/fr.po"))
    # msgcmp fails on a message that is missing, untranslated or fuzzy.
    score.check("po/fr.po translates every message",
                failure_of("msgcmp", "--no-fuzzy-matching", "po/fr.po", "po/montjoy.pot"))


COMMANDS: dict[str, list[Callable[[], None]]] = {
    "test": [part_tests, part_window, part_sample, part_format, part_layout, part_scripts,
             part_metadata, part_translations],
    "analyse": [part_tidy, part_sanitize, part_slow],
}


def main() -> int:
    command = sys.argv.pop(1)
    parts = {part.__name__.removeprefix("part_"): part for part in COMMANDS[command]}
    parser = argparse.ArgumentParser(
        prog=f"scripts/{command}", formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="parts:\n" + "\n".join(f"  {name:14}{part.__doc__}" for name, part in parts.items()))
    parser.add_argument("parts", nargs="*", metavar="PART", help="what to run; by default, all")
    if "tidy" in parts:
        parser.add_argument("--all", action="store_true", help="run clang-tidy on every file")
        parser.add_argument("--since", default="HEAD", metavar="COMMIT",
                            help="run it on what has changed since then; by default, HEAD")
    names = parser.parse_args(namespace=options).parts or list(parts)
    for name in names:
        if name not in parts:
            parser.error(f"there is no part {name}; choose from {', '.join(parts)}")

    os.chdir(Path(__file__).resolve().parent.parent)
    os.environ["LC_ALL"] = "C.UTF-8"
    os.environ.pop("LANGUAGE", None)
    for name in names:
        print(f"\n== {name}: {parts[name].__doc__}", flush=True)
        try:
            parts[name]()
        except (OSError, ValueError, KeyError, ElementTree.ParseError) as error:
            score.check(name, f"{type(error).__name__}: {error}")

    print()
    for failure in score.failures:
        print("Failed:", failure)
    if score.skipped:
        print(score.skipped, "skipped")
    print(f"{score.passed} passed, {len(score.failures)} failed")
    return 1 if score.failures else 0


if __name__ == "__main__":
    sys.exit(main())
