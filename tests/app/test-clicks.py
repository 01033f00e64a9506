#!/usr/bin/python3
"""What a click means on the battle page, and that controls stay where the hand expects them."""

from driver import WindowTest, main


class Picking(WindowTest):
    def test_a_click_on_the_boxes_picks_until_the_unit_is_picked_alone(self):
        window = self.launch_battle("auberoche")
        window.click("Hits of E2")
        window.click("Hits of F5")
        window.type("4\n")
        window.logged("shoot E2 F5 dice=4")
        window.pick("F6")
        window.click("Hits of F6", across=0.02, down=0.3)
        window.logged("set F6 hits=1")
        window.click("Hits of E1")
        window.click("Hits of F6")
        window.type("2\n")
        window.logged("shoot E1 F6 dice=2")
        self.assertEqual(len(window.orders()), 3)

    def test_a_click_on_the_caps_picks_the_pushed_stand(self):
        window = self.launch_battle("agincourt", orders="next bound\n")
        window.type("e1 f13")
        window.click("Supporting stands (pick the units)")
        window.click("Casualty caps of E2")
        window.type("52")
        window.click("Casualty caps of F6")
        window.key("Return")
        window.logged("fire E1 F13 support=E2 pushes=F6 dice=5,2")
        self.assertEqual(len(window.orders()), 2)

    def test_a_line_moves_in_three_inputs_and_a_command_in_two(self):
        window = self.launch_battle("agincourt")
        window.pick("F1")
        window.pick("F14", held="shift")
        window.key("Return")
        window.logged("move " + " ".join(f"F{n}" for n in range(1, 15)))
        self.assertEqual(window.inputs, 3)
        window.click("Pick all of Alençon")
        window.key("Return")
        window.logged("move " + " ".join(f"F{n}" for n in range(15, 23)))
        window.pick("F24")
        window.pick("F27", held="ctrl")
        window.key("Return")
        window.logged("move F24 F27")


class Calculator(WindowTest):
    def test_typed_inches_move_the_odds_at_once(self):
        window = self.launch_battle("five-contingents", orders="cards 10 2\n")
        window.type("r1 b2 ")
        window.click("Support for B2", "push button")
        window.pick("B1")
        window.click("Inches away", "spin button", across=0.15)
        window.type("12")
        window.find("B1 comes in: 58%")
        window.click("Commander’s inches", "spin button", across=0.15)
        window.type("10")
        window.find("B1 comes in: 48%")
        window.type("\n49\n")
        window.logged("support B1 for=B2 distance=12 commander=10 dice=49")

    def assert_places_are_kept(self, scenario, orders, pairs, names, field=False):
        window = self.launch_battle(scenario, orders=orders, field=field)
        places = []
        for a, b in pairs:
            window.key("Escape")
            window.type(f"{a} {b} ".lower())
            boxes = [window.steady_box(name.format(a=a, b=b), "push button") for name in names]
            # A label that ends in an id is as wide as that makes it.
            places.append([box._replace(width=0) if name.endswith("}") else box
                           for name, box in zip(names, boxes)])
        self.assertEqual(places, places[:1] * len(pairs), scenario)
        path = window.battle_path()
        window.kill()
        path.unlink()

    def test_agincourts_facts_keep_their_places(self):
        self.assert_places_are_kept(
            "agincourt", "set E6 caps=2\nset F23 caps=1\n",
            [("F2", "E3"), ("F23", "E1"), ("E6", "F13"), ("F33", "E12")],
            ["{a}: Overlaps 1", "{a}: Flanked", "{b}: Hit in rear", "On to the stakes"])

    def test_dbas_facts_keep_their_places(self):
        self.assert_places_are_kept(
            "dba", "", [("R6", "L7"), ("R1", "L3"), ("R7", "L1"), ("R5", "L13")],
            ["{a}: Overlaps 1", "{a}: Flanked", "{b}: Bad going", "{b}: Hit in rear"])

    def test_the_other_systems_facts_keep_their_places(self):
        for case in (
                ("dba-rrr", "", [("D5", "E3"), ("D2", "E8"), ("D3", "E13")],
                 ["{a}: Overlaps 1", "{a}: Flanked", "{b}: Bad going"]),
                ("bottleneck", "", [("E1", "F1"), ("E5", "F7"), ("E2", "F11")],
                 ["{b}: Holds terrain", "{b}: Hit in flank", "{b}: Hit in rear"]),
                ("jak", "draw", [("L2", "S4"), ("L6", "S2"), ("L4", "S1")],
                 ["{a}: Commander*", "{b}: Commander*"])):
            self.assert_places_are_kept(*case)

    def test_armour_values_buttons_keep_their_places(self):
        self.assert_places_are_kept(
            "five-contingents", "cards 10 2\n", [("R1", "B2"), ("R5", "B4"), ("B5", "R2")],
            ["{a}: Supported by*", "{b}: Supported by*", "Support for {a}", "Support for {b}"])

    def test_own_games_facts_keep_their_places(self):
        for case in (
                ("outpost", "", [("G1", "R1"), ("G4", "R2"), ("G3", "R4")],
                 ["{a}: In cover", "{b}: In cover"]),
                ("platoon", "", [("G1", "Y1"), ("G6", "Y2"), ("Y3", "G4")],
                 ["{a}: Long range", "{a}: Moved", "{b}: In cover"], True)):
            self.assert_places_are_kept(*case)

    def test_the_fields_facts_move_no_button(self):
        self.assert_places_are_kept(
            "agincourt", "move boucicaut ahead=200 force\nset F1 status=eliminated\n",
            [("F2", "E3"), ("F3", "E4"), ("F23", "E1")],
            ["{a}: Overlaps 1", "{a}: Flanked", "{b}: Hit in rear", "On to the stakes"], field=True)

    def test_there_is_no_verdict_before_a_throw(self):
        window = self.launch_battle("agincourt")
        window.find("11 more for a marginal victory")
        self.assertIsNone(window.look_for("*tragic*"))


main()
