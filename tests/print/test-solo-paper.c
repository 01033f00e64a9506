/* Paper and mid-game reports show a solo player no more than the window does. */
#include "support/print-helpers.h"
#include "support/report-helpers.h"

static char *all_on_paper(MjBattle *battle) {
  g_autofree char *rosters = print(battle, (MjPrintOptions){MJ_PRINT_ROSTERS});
  g_autofree char *cards = print(battle, (MjPrintOptions){MJ_PRINT_UNIT_CARDS});
  g_autofree char *field = print(battle, (MjPrintOptions){MJ_PRINT_FIELD});
  g_autofree char *report = read_report(battle, MJ_REPORT_TEXT);
  g_autoptr(GBytes) html = report_file(battle, MJ_REPORT_HTML);
  g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, html);
  Ink ink = first_page_ink(battle, (MjPrintOptions){MJ_PRINT_ROSTERS});
  return g_strdup_printf("%s%s%s%s%s %d", rosters, cards, field, report, sum, ink.body);
}

static void test_two_games_with_other_hits_print_alike_until_they_end(void) {
  g_autoptr(MjBattle) one = test_battle("auberoche", 1);
  g_autoptr(MjBattle) other = test_battle("auberoche", 2);
  const char *const steps[] = {"suspense on\nshoot E1 F5\nshoot E2 F6", "end"};
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    test_play(one, steps[i]);
    test_play(other, steps[i]);
    g_autofree char *first = all_on_paper(one);
    g_autofree char *second = all_on_paper(other);
    if (i == 0)
      g_assert_cmpstr(first, ==, second);
    else
      g_assert_cmpstr(first, !=, second);
  }
}

static void test_montjoys_briefing_is_left_out(void) {
  g_autoptr(MjBattle) battle = test_battle("auberoche", 1);
  g_autofree char *both = print(battle, (MjPrintOptions){MJ_PRINT_BRIEFING});
  assert_contains(both, "French briefing");
  test_play(battle, "opponent french");
  g_autofree char *own = print(battle, (MjPrintOptions){MJ_PRINT_BRIEFING});
  assert_contains(own, "Anglo-Gascon briefing");
  g_assert_null(strstr(own, "French briefing"));
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/solo-paper/hidden-hits",
                  test_two_games_with_other_hits_print_alike_until_they_end);
  g_test_add_func("/solo-paper/briefing", test_montjoys_briefing_is_left_out);
  return g_test_run();
}
