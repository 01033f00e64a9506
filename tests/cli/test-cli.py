#!/usr/bin/env python3
"""montjoy-cli as its users meet it. $MONTJOY_CLI is the program; the results are printed as TAP."""

import os
import re
import resource
import subprocess
import sys
import tempfile
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

PROGRAM = os.path.abspath(os.environ["MONTJOY_CLI"])
FORMATS = Path(__file__).resolve().parents[1] / "formats"
COMPLETION = FORMATS.parent.parent / "data/completion/montjoy-cli"


class CommandLine(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.battle = self.folder / "b.montjoy"
        self.ok("new", self.battle, "--scenario", "agincourt", "--seed", "1")

    def cli(self, *arguments, status, **options):
        options.setdefault("stdout", subprocess.PIPE)
        options.setdefault("input", b"")
        done = subprocess.run(
            [PROGRAM, *arguments], stderr=subprocess.PIPE, cwd=self.folder, check=False, **options
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return (done.stdout or b"").decode(), done.stderr.decode(errors="replace")

    def ok(self, *arguments, **options):
        out, err = self.cli(*arguments, status=0, **options)
        self.assertEqual(err, "")
        return out

    def refused(self, cause, *arguments, status=1, **options):
        before = self.battle.read_bytes()
        out, err = self.cli(*arguments, status=status, **options)
        self.assertIn(cause, err)
        self.assertEqual(out, "")
        self.assertEqual(self.battle.read_bytes(), before)

    def report(self, battle=None):
        return ET.fromstring(self.ok("report", battle or self.battle))

    def test_every_listed_scenario_begins(self):
        ids = [line.split("\t")[0] for line in self.ok("scenarios").splitlines()]
        self.assertIn("agincourt", ids)
        for name in ids:
            self.ok("new", f"{name}.montjoy", "--scenario", name)
            self.assertEqual(self.report(f"{name}.montjoy").get("scenario"), name)

    def test_help_and_version(self):
        self.assertIn("montjoy-cli play BATTLE", self.ok("--help"))
        self.assertRegex(self.ok("--version"), r"^montjoy-cli \d")

    def test_help_for_one_command(self):
        usage = self.ok("report", "--help")
        self.assertEqual(len(usage.splitlines()), 2)
        self.assertEqual(self.ok("help", "report"), usage)
        self.assertEqual(self.ok("report", self.battle, "--working", "--help"), usage)
        self.ok("play", self.battle, "note", "--help")
        self.assertEqual(self.report().find(".//remark").text, "--help")

    def test_rules_are_listed_and_completed(self):
        self.assertIn("\ndba\tDBA 2.2\n", self.ok("rules"))
        script = ('source "$1"; COMP_WORDS=("$2" import x --rules db); COMP_CWORD=4; '
                  '_montjoy_cli "$2" db --rules; echo "${COMPREPLY[@]}"')
        offered = subprocess.check_output(["bash", "-c", script, "-", COMPLETION, PROGRAM],
                                          cwd=self.folder)
        self.assertEqual(offered, b"dba dba-rrr\n")

    def test_an_amendment_is_previewed_and_then_made(self):
        self.ok("play", self.battle,
                input=b"next bound\nfire E1 F13 dice=1,6\nfire E2 F13 dice=6,4\n")
        before = self.battle.read_bytes()
        order = "amend 2 fire E1 F13 support=1 dice=5,1"
        preview = self.ok("preview", self.battle, order)
        self.assertIn("2. E1 shoots at F13: F13 eliminated", preview)
        self.assertIn("Entry 3, “fire E2 F13”, can no longer stand.", preview)
        self.assertIn("F13: Casualty caps 1 → 0", preview)
        self.assertEqual(self.battle.read_bytes(), before)
        self.refused("Add “force”", "play", self.battle, order)
        self.assertEqual(self.ok("play", self.battle, order, "force"), "Amended: " + preview)
        self.assertEqual([(entry.get("verb"), entry.get("amended"))
                          for entry in self.report().iter("entry")],
                         [("next", None), ("fire", "yes"), ("note", "yes")])
        self.assertIn("Amendment undone: 2.", self.ok("play", self.battle, "undo"))

    def test_a_preview_names_what_is_wrong(self):
        self.ok("play", self.battle, input=b"note Fresh\nmelee F2 E6 dice=6,1\n")
        self.refused("now wants more dice", "preview", self.battle, "amend 1 set E6 caps=2")
        self.refused("no entry “9”", "preview", self.battle, "amend 9 note Rain")
        self.refused("Only “amend”", "preview", self.battle, "roll d6", status=2)

    def test_a_preview_keeps_secrets(self):
        self.ok("play", self.battle, input=b"set marle banked=10\nflank-march F33 dice=4\n")
        preview = self.ok("preview", self.battle, "amend 2 flank-march F34")
        self.assertIn("Turns on the march: secret", preview)
        self.assertNotIn("turn 5", preview)

    def test_wrong_usage_is_status_2(self):
        self.refused("Give a command", status=2)
        self.refused("no command “fight”", "fight", status=2)
        self.refused("missing", "odds", self.battle, status=2)
        self.refused("too many", "status", self.battle, "again", status=2)
        self.refused("--scenario", "new", "c", status=2)
        self.refused("--seed", "new", "c", "--scenario", "agincourt", "--seed", "x", status=2)
        self.refused("--format", "report", self.battle, "--format", "doc", status=2)
        self.refused("--loud", "status", self.battle, "--loud", status=2)

    def test_a_wheel_takes_no_compass_point(self):
        self.refused("takes degrees", "play", self.battle, "move F13 wheel=E")

    def test_quoted_lengths_follow_the_base_width(self):
        battle, sheet = self.folder / "half.montjoy", self.folder / "half.pdf"
        self.ok("new", battle, "--scenario", "the-bottleneck", "--base-width", "4in")
        self.ok("play", battle, "move F1")
        self.assertIn("Move F1 up to 8″, or 10″ if all",
                      self.report(battle).findtext("log/entry/line"))
        self.ok("print", battle, "--what", "all", "-o", sheet)
        text = subprocess.check_output(["pdftotext", "-raw", sheet, "-"]).decode()
        words = " ".join(text.split())
        for part in "Move 8″ · melee", "16 (8″)", "and 2″ more by road", "a unit is 4″ wide":
            self.assertIn(part, words)

    def test_new_never_overwrites(self):
        self.refused("not written over", "new", self.battle, "--scenario", "agincourt")

    def test_new_leaves_nothing_after_a_mistake(self):
        self.refused("agincourt", "new", "c", "--scenario", "crecy")
        self.refused("no option “fog”", "new", "c", "--scenario", "agincourt", "--set", "fog=yes")
        self.refused("distance", "new", "c", "--scenario", "agincourt", "--set", "distance=9")
        self.refused("Cannot be written", "new", "no/c", "--scenario", "agincourt")
        self.assertEqual(os.listdir(self.folder), ["b.montjoy"])

    def test_options_reach_the_report(self):
        self.ok("new", "c", "--scenario", "agincourt", "--set", "extra-archers=yes")
        report = self.report("c")
        self.assertEqual(report.find("rules/option[@name='extra-archers']").get("value"), "yes")
        self.assertEqual(len(report.findall(".//unit")), 54)

    def test_a_battle_outlives_its_scenario_file(self):
        scenario = self.folder / "my ford.xml"
        scenario.write_bytes((FORMATS / "scenario-1.xml").read_bytes())
        self.ok("new", "c", "--scenario", scenario)
        scenario.unlink()
        self.assertIn("Château-Gaillard", self.ok("status", "c"))

    def test_play_shows_the_working_and_status_the_result(self):
        self.ok("play", self.battle, "next bound")
        self.assertIn("F2 recoils", self.ok("play", self.battle, "fire", "E1", "F2", "dice=5,2"))
        self.assertIn("F2, Men-at-arms, casualty caps: 1", self.ok("status", self.battle))
        self.assertIn("Undone", self.ok("play", self.battle, "undo"))
        self.assertEqual(len(self.report().findall("log/entry")), 1)

    def test_refusals_name_their_cause(self):
        self.refused("no unit “F99”", "play", self.battle, "melee F99 E1")
        self.refused("cannot show 7", "play", self.battle, "melee F2 E1 dice=7,1")
        self.refused("“force”", "play", self.battle, "fire E1 F2")
        self.refused("UTF-8", "play", self.battle, input=b"note caf\xe9\n")
        self.refused("UTF-8", "play", self.battle, input="next\n".encode("utf-16"))

    def test_a_script_stops_at_its_first_refusal(self):
        _, err = self.cli("play", self.battle, status=1, input=b"next\n\n# aside\nflee\nnext\n")
        self.assertIn("standard input:4:", err)
        self.assertEqual(len(self.report().findall("log/entry")), 1)

    def test_a_script_may_come_from_windows(self):
        self.ok("play", self.battle, input=b"\xef\xbb\xbfnext\r\nnext")
        self.assertEqual(len(self.report().findall("log/entry")), 2)

    def test_a_script_may_come_from_a_web_page(self):
        script = " \n # The score\n set english vp=−2 # by hand\n".replace(" ", "\u00a0")
        self.ok("play", self.battle, input=script.encode())
        self.assertEqual([entry.get("order") for entry in self.report().iter("entry")],
                         ["set english vp=-2 # by\u00a0hand"])

    def test_a_house_rule_makes_moves_dearer_without_a_general(self):
        text = self.battle.read_text(encoding="utf-8")
        self.battle.write_text(re.sub('(id="leaderless"[^>]*? value=)"0"', r'\1"1"', text),
                               encoding="utf-8")
        self.ok("play", self.battle,
                input=b"set F1 status=captured\npips dice=3,3,3\nmove F2\nmove F16\n")
        self.assertEqual([pips.get("value")
                          for pips in self.report().findall("side/command/counter[@name='pips']")],
                         ["0", "1", "2", "3"])

    def test_the_field_suggests_whole_orders(self):
        self.ok("play", self.battle, "next bound")
        due = self.ok("suggest", self.battle)
        self.assertEqual(due.splitlines()[1], "fire E4 F3 support=E5 pushes=F8")
        self.assertEqual(self.ok("suggest", self.battle, "fire E4 F2 dice=6,1"),
                         "fire E4 F2 support=E5 pushes=F7 dice=6,1\n")
        self.ok("play", self.battle, input=due.encode())
        self.assertEqual(self.ok("suggest", self.battle), "")
        self.assertEqual(self.report().find("field").attrib,
                         {"width": "600", "depth": "750", "unit": "mm", "south": "english"})
        self.assertLessEqual({"x": "180", "y": "250", "facing": "0"}.items(),
                             self.report().find(".//unit[@id='E1']").attrib.items())

    def test_an_edited_battle_becomes_version_2(self):
        comment = '<!-- <battle version="1"> -->'
        self.battle.unlink()
        self.ok("new", self.battle, "--scenario", "agincourt", "--seed", "1", "--no-field")
        text = self.battle.read_text(encoding="utf-8").replace(
            '<battle version="1" seed="1">', comment + "<battle seed='1'\n version = '1'>")
        self.battle.write_text(text, encoding="utf-8")
        self.ok("play", self.battle, input=b"note Rain\namend 1 note Hail\n")
        self.assertIn(comment, self.battle.read_text(encoding="utf-8"))
        self.assertEqual(ET.parse(self.battle).getroot().get("version"), "2")

    def test_an_entry_is_on_disk_when_printed_and_a_second_writer_is_told(self):
        with subprocess.Popen(
            [PROGRAM, "play", self.battle], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as writer:
            writer.stdin.write(b"next\n")
            writer.stdin.flush()
            self.assertTrue(writer.stdout.readline().startswith(b"1. "))
            self.assertEqual(len(self.report().findall("log/entry")), 1)
            self.refused("open in another", "play", self.battle, "next")
            writer.kill()
        self.ok("play", self.battle, "next")

    def test_the_same_seed_throws_the_same_dice(self):
        self.ok("new", "c", "--scenario", "agincourt", "--seed", "1")
        self.assertEqual(self.ok("play", "c", "roll 9d6"), self.ok("play", self.battle, "roll 9d6"))

    def test_odds_ignore_the_bound_and_change_nothing(self):
        before = self.battle.read_bytes()
        self.assertEqual(
            self.ok("odds", self.battle, "fire E1 F2"),
            "0.833333\tno effect\n0.166667\tF2 recoils, 1 cap\n",
        )
        self.assertEqual(self.battle.read_bytes(), before)

    def test_orders_are_listed(self):
        self.assertIn("fire A B [support=N]", self.ok("orders", self.battle))

    def test_users_text_stays_text(self):
        text = "</remark> & \"é⚔\" ]]> %s %n &amp; \\"
        for locale in "C", "C.UTF-8":
            self.ok("play", self.battle, f"note {text}", env={**os.environ, "LC_ALL": locale})
        self.ok("play", self.battle, 'add henry Lb name="<i>A & B</i> %d"')
        report = self.report()
        self.assertEqual([remark.text for remark in report.iter("remark")], [text, text])
        self.assertEqual(report.find(".//unit[@id='E13']").get("name"), "<i>A & B</i> %d")

    def test_a_note_of_several_lines_is_one_record(self):
        lines = self.battle.read_bytes().count(b"\n")
        self.ok("play", self.battle, "note one\ntwo")
        self.assertEqual(self.battle.read_bytes().count(b"\n"), lines + 1)
        self.assertEqual(self.report().find(".//remark").text, "one\ntwo")

    def test_a_report_goes_to_a_file_but_never_over_a_battle(self):
        self.ok("report", self.battle, "-o", "r.xml")
        self.assertEqual(ET.parse(self.folder / "r.xml").getroot().tag, "battle-report")
        self.refused("not written over", "report", self.battle, "-o", self.battle)
        self.refused("no/r.xml: Cannot be written", "report", self.battle, "-o", "no/r.xml")

    def test_a_report_is_not_written_over_its_source(self):
        self.ok("report", self.battle, "-o", "r.xml")
        self.refused("not written over", "report", "r.xml", "--format", "text", "-o", "./r.xml")
        self.assertEqual(ET.parse(self.folder / "r.xml").getroot().tag, "battle-report")

    def test_a_name_that_is_not_utf8_is_shown_as_it_is_displayed(self):
        name = os.fsdecode(b"Cr\xe9cy")
        battle = self.battle.read_bytes()
        latin = {**os.environ, "G_FILENAME_ENCODING": "ISO-8859-1"}
        for content, *arguments in [
            (b"", "status", name),
            (b"hello", "status", name),
            (b"<battle version='1'><a></battle>", "status", name),
            (b"<army/>", "check", name),
            (b"<scenario>", "new", "n.montjoy", "--scenario", name),
            (b"3 x Nothing known", "import", name, "--rules", "dba"),
            (b"3 x Kn", "export", name),
            (battle, "new", name, "--scenario", "agincourt"),
            (battle, "report", self.battle, "-o", name),
            (battle, "report", name, "-o", name),
            (battle, "report", self.battle, "-o", name + ".pdf"),
            (battle, "status", name + "/none"),
            (battle, "status", self.battle, name),
            (battle, "check", name),
            (battle[:-3], "status", name),
        ]:
            (self.folder / name).write_bytes(content)
            done = subprocess.run([PROGRAM, *arguments], capture_output=True, cwd=self.folder,
                                  env=latin, check=False)
            self.assertIn("Crécy", (done.stderr or done.stdout).decode(), arguments)

    def test_xml_under_another_name_is_pointed_out(self):
        self.assertIn("--format", self.cli("report", self.battle, "-o", "r.pdf", status=0)[1])
        self.ok("report", self.battle, "--format", "xml", "-o", "r.txt")

    def test_failed_writes_are_reported(self):
        size = self.battle.stat().st_size + 20

        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

        self.refused("Cannot be written", "play", self.battle, "next", preexec_fn=limit)
        with open("/dev/full", "wb") as full:
            self.refused("standard output", "report", self.battle, stdout=full)

    def test_what_is_not_a_battle_is_left_alone(self):
        for content in b"", b"\x89PNG\r\n\0\0", b"plain words", b"<html/>":
            (self.folder / "x").write_bytes(content)
            self.refused("x:1: This is not a battle", "play", "x", "next")
            self.refused("x:1: " if b"<" in content else "holds no XML", "check", "x")
            self.assertEqual((self.folder / "x").read_bytes(), content)
        self.refused("absent: Cannot be read", "status", "absent")
        self.refused("Cannot be read", "status", self.folder)

    def test_a_torn_battle_opens_and_says_so(self):
        self.ok("play", self.battle, input=b"next\nnext\n")
        self.battle.write_bytes(self.battle.read_bytes()[:-30])
        self.assertIn("cut short", self.cli("play", self.battle, "next", status=0)[1])
        self.assertIn("2 entries", self.ok("check", self.battle))

    def test_a_battle_with_windows_line_ends_plays_on(self):
        self.ok("play", self.battle, "next")
        self.battle.write_bytes(b"\xef\xbb\xbf" + self.battle.read_bytes().replace(b"\n", b"\r\n"))
        self.ok("play", self.battle, "next")
        self.assertIn("2 entries", self.ok("check", self.battle))

    def test_check_says_what_a_file_is(self):
        self.assertIn("a battle", self.ok("check", FORMATS / "battle-1.montjoy"))
        self.assertIn("a scenario", self.ok("check", FORMATS / "scenario-1.xml"))
        self.assertIn("a table", self.ok("check", FORMATS / "table-1.xml"))


def main():
    tests = list(unittest.defaultTestLoader.loadTestsFromTestCase(CommandLine))
    print(f"1..{len(tests)}")
    failed = False
    for number, test in enumerate(tests, 1):
        result = unittest.TestResult()
        test.run(result)
        print("ok" if result.wasSuccessful() else "not ok", number, test.id().split(".")[-1])
        for _, trace in result.errors + result.failures:
            print("# " + trace.rstrip().replace("\n", "\n# "))
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
