#!/usr/bin/python3
"""The field on the battle page."""

import driver
import field_bounds


class FieldPage(driver.WindowTest):
    def open(self, orders=""):
        return self.launch_battle("agincourt", orders=orders, field=True)

    def test_a_bound_takes_few_inputs(self):
        for job, what, most in field_bounds.JOBS:
            self.assertLessEqual(job(self), most, what)
            (self.home / ".local/share/montjoy/battles/test.montjoy").unlink()

    def test_bases_are_picked_and_told_in_words(self):
        window = self.open("put F3 at=260,250\nput F1 at=300,250")
        window.click("F3, in front contact with E4, overlapped by E3")
        window.click("E4, *", "push button")
        window.click("From the field: F3: Overlaps E3. Take it off")
        window.type("33\n")
        window.logged("melee F3 E4 b.behind=E5 dice=3,3")
        window.find("Fought: F3 v E4. *")

    def test_the_keyboard_reaches_a_base_and_moves_it(self):
        window = self.open("put F14 at=300,350")
        window.type("f8 ")
        window.key("F6", "Down", "space", "shift+Down", "shift+Down", "Return")
        window.logged("move F3 ahead=10")
        window.type("f14 [\n")
        window.logged("move F14 wheel=-15")

    def test_a_drag_snaps_into_contact_on_a_turned_field(self):
        window = self.open("put F3 at=265,270")
        window.key("F4", "F4")
        window.click("F3, *", "push button")
        x, y, width = window.base("F3")
        self.assertLess(window.base("E4")[1], y)
        window.drag(x, y, 0, -width / 2)
        window.key("Return")
        window.logged("move F3 into=E4 on=front")

    def test_a_corner_is_pulled_to_wheel(self):
        window = self.open("put F3 at=300,350")
        window.click("F3, *", "push button")
        x, y, width = window.base("F3")
        window.drag(x - width // 2 - 13, y + width * 3 // 16 + 6, 0, width / 2)
        window.key("Return")
        window.logged("move F3 wheel=-*")

    def test_a_place_is_corrected(self):
        window = self.open()
        window.click("Correct places*")
        x, y, width = window.base("E5")
        window.drag(x, y, width, 0)
        window.logged("put E5 at=300,230 facing=0")
        (x, y, _), (to_x, to_y, _) = window.base("E3"), window.base("E9")
        window.drag(x, y, to_x - x, to_y - y + 3)
        window.logged("put E3 swap=E9")

    def test_the_rosters_are_a_key_away_and_the_field_can_be_put_away(self):
        window = self.open()
        window.key("F2")
        window.find("F3, Men-at-arms*")
        window.key("F2")
        window.find("F3, 260\u00a0mm east*")
        window.type("/field off\n")
        window.find("F3, Men-at-arms*")
        window.gone("This bound")
        window.click("Undo", "push button")
        window.find("F3, 260\u00a0mm east*")
        window.close()


if __name__ == "__main__":
    driver.main()
