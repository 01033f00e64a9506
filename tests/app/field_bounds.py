"""Three jobs of an Agincourt umpire whose players throw their own dice. Each fails unless it
reaches the battle's file, and returns the inputs that it took, not counting the dice."""

IN_BOWSHOT = "move boucicaut ahead=150 force\nnext bound\nnext\nnext"
A_MOVE_AWAY = "move boucicaut ahead=175 force\nnext bound\nnext bound"

# Who meets whom on the table with these dice, and who overlaps, supports or is pushed.
MELEES = {"F13 E1": "", "F2 E3": "a.behind=F7", "F3 E4": "a.overlaps=E3 a.behind=F8",
          "F1 E6": "a.overlaps=E4 a.behind=F9", "F4 E7": "a.overlaps=E6 a.behind=F10",
          "F5 E9": "a.overlaps=E7", "F6 E10": "b.overlaps=F14,F5 b.behind=E11"}
SHOTS = {"E1 F13": "support=E2", "E4 F3": "support=E5 pushes=F8",
         "E7 F4": "support=E8 pushes=F10", "E10 F6": "support=E11 pushes=F12"}


def advance_a_line(test):
    window = test.launch_battle("agincourt", field=True)
    x, y, width = window.base("F3")
    window.drag(x, y, 0, width * 0.7)
    window.key("Return")
    window.logged("move " + " ".join(f"F{n}" for n in range(1, 15)) + " ahead=full")
    window.kill()
    return window.inputs


def throw(window, dice):
    for pair in dice.split():
        window.type(pair)
        window.key("Return")
    window.wait(lambda: window.orders()[-1].endswith(",".join(dice[-2:])), "the last fight")
    return window.orders()[-len(dice.split()):]


def play_melees(test):
    """Returns the inputs and the orders. The move into contact is not counted."""
    window = test.launch_battle("agincourt", orders=A_MOVE_AWAY, field=True)
    window.type("f3 .>")
    window.find("Due: F13 v E1")
    orders = throw(window, "53 26 24 44 13 52 34")
    window.kill()
    return window.inputs, orders


def play_shots(test):
    window = test.launch_battle("agincourt", orders=IN_BOWSHOT, field=True)
    window.click("Due: E1 at *")
    orders = throw(window, "22 53 42 64")
    window.kill()
    return window.inputs, orders


def things_in(pair, facts):
    """The pairing, and each unit that a fact names."""
    named = (word.split("=") for word in facts.split() if "=" in word)
    return {pair} | {(pair, fact, unit) for fact, units in named if fact != "dice"
                     for unit in units.split(",")}


def left_to_the_umpire(table, orders):
    """How many things there were to work out, and how many the field missed or had wrong."""
    true = set().union(*(things_in(*fight) for fight in table.items()))
    given = set().union(*(things_in(" ".join(order.split()[1:3]), order) for order in orders))
    return len(true), len(true ^ given)


def fight_seven_melees(test):
    inputs, orders = play_melees(test)
    test.assertEqual(left_to_the_umpire(MELEES, orders)[1], 0, orders)
    test.assertIn("stakes", orders[2])
    return inputs


def shoot_four_times(test):
    inputs, orders = play_shots(test)
    test.assertEqual(left_to_the_umpire(SHOTS, orders)[1], 0, orders)
    return inputs


# Each with what it is, and the most inputs that it may take.
JOBS = ((advance_a_line, "to advance a line of 14 stands", 2),
        (fight_seven_melees, "for 7 melees with overlaps, stakes and pushes, besides the dice", 7),
        (shoot_four_times, "for 4 supported shots with pushes, besides the dice", 8))
