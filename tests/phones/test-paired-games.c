/* Two games that differ only in one side's secret, and in the seed of Montjoy's dice. The other
 * side and a spectator must be sent the same bytes in both, whatever they ask for. */
#include "phones/seat.h"

typedef struct {
  const char *start;
  const char *keeper, *other; /* the side that has the secret, and its enemy */
  /* Each is the umpire's order, or after "keeper: " or "other: " a phone's. "A|B" differs between
   * the games. The secret is kept up to "--", and told by the rest. */
  const char *steps[12];
  const char *known; /* how the keeper's page tells it, in the first game */
  const char *probes[6];
} Pair;

static const Pair PAIRS[] = {
    {"five-contingents",
     "red",
     "blue",
     {"deal dice=1,2,3,4,9,10,11,12|deal dice=5,6,7,8,9,10,11,12",
      "keeper: bid red 2|keeper: bid red 6", "--", "other: bid blue 9"},
     "Red was dealt 1, 2, 3 and 4",
     {"bid blue", "bid red", "bid blue 9", "bid red 2", "hand red", "hand blue"}},
    {"five-contingents --no-field",
     "blue",
     "red",
     {"bid blue 11|bid blue 3", "--", "other: bid red 8"},
     "Blue has played 11 face down",
     {"bid red", "bid red 11", "bid red 3", "peek"}},
    {"agincourt",
     "french",
     "english",
     {"set marle banked=10", "flank-march F33 dice=2|flank-march F33 dice=5", "next bound",
      "other: next bound", "keeper: next bound", "undo", "redo", "--", "next bound"},
     "F33 reaches the camp in turn 3",
     {"next bound", "fire E1 F33", "peek"}},
    /* Hidden hits are nobody's secret, and the seed decides them. */
    {"auberoche",
     "english",
     "french",
     {"suspense on", "keeper: shoot E1 F5", "keeper: shoot E2 F6", "--", "suspense off"},
     NULL,
     {"melee F5 E1", "move F5"}},
};

static void ask_everything(Seat *seat, const Pair *pair) {
  seat_ask(seat, "GET /log", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(pair->probes) && pair->probes[i]; i++)
    seat_ask(seat, "GET /form", "order", pair->probes[i], NULL);
}

static void take_step(Game *game, const char *step, int which, Seat *keeper, Seat *other) {
  g_auto(GStrv) versions = g_strsplit(step, "|", 2);
  const char *order = versions[versions[1] ? which : 0];
  const char *colon = strstr(order, ": ");
  guint before = mj_battle_n_entries(game->battle);
  if (colon)
    seat_order(g_str_has_prefix(order, "keeper") ? keeper : other, colon + 2);
  else
    test_play(game->battle, order);
  game_settle(game);
  g_assert_cmpuint(mj_battle_n_entries(game->battle), !=, before);
}

typedef struct {
  char *kept,
      *told; /* all that the outsiders had been sent, before the secret came out and after */
} Transcript;

static Transcript play(const Pair *pair, int which) {
  g_autoptr(Game) game = game_new(pair->start, 1 + (guint64)which, GAME_IN_MEMORY);
  Seat *keeper = game_join(game, pair->keeper, "Keeper", "");
  Seat *other = game_join(game, pair->other, "Other", "");
  Seat *screen = game_join(game, NULL, NULL, NULL);
  Transcript transcript = {0};
  for (const char *const *step = pair->steps; *step; step++) {
    if (!g_str_equal(*step, "--")) {
      take_step(game, *step, which, keeper, other);
      ask_everything(other, pair);
      ask_everything(screen, pair);
      continue;
    }
    seat_ask(other, "GET /papers", NULL);
    seat_ask(other, "GET /field", "layer", "troops", NULL);
    seat_order(other, "peek");
    transcript.kept = g_strconcat(other->heard->str, screen->heard->str, NULL);
    g_assert_true(!pair->known ||
                  (strstr(keeper->heard->str, pair->known) != NULL) == (which == 0));
  }
  transcript.told = g_strconcat(other->heard->str, screen->heard->str, NULL);
  return transcript;
}

/* cairo numbers the surfaces of a whole program, whatever is drawn on them. */
static char *without_serial_numbers(char *text) {
  g_autofree char *given = text;
  g_autoptr(GRegex) serial = g_regex_new("surface\\d+", 0, 0, NULL);
  return g_regex_replace_literal(serial, given, -1, 0, "surface", 0, NULL);
}

static void test_pair(const void *data) {
  Transcript first = play(data, 0);
  Transcript second = play(data, 1);
  g_autofree char *one = without_serial_numbers(first.kept);
  g_autofree char *other = without_serial_numbers(second.kept);
  g_autofree char *one_told = without_serial_numbers(first.told);
  g_autofree char *other_told = without_serial_numbers(second.told);
  gsize same = 0;
  while (one[same] && one[same] == other[same])
    same++;
  if (one[same] != other[same])
    g_error("after “%.200s” one has “%.80s”, and the other “%.80s”", one + same - MIN(same, 200),
            one + same, other + same);
  g_assert_cmpuint(same, >, 10000);
  g_assert_false(g_str_equal(one_told, other_told));
}

/* Each side's briefing may hold its secrets. */
static void test_briefings(void) {
  g_autoptr(Game) game = game_new("agincourt", 1, GAME_IN_MEMORY);
  MjScenario *scenario = (MjScenario *)mj_battle_scenario(game->battle);
  mj_scenario_add_section(scenario, "Orders", "The password is Saint George.")->side =
      g_intern_string("english");
  const char *const sides[] = {"english", "french", NULL};
  for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
    const char *papers = seat_ask(game_join(game, sides[i], NULL, NULL), "GET /papers", NULL);
    assert_contains(papers, "Set-up");
    g_assert_true((strstr(papers, "Saint George") != NULL) == (i == 0));
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_data_func("/paired-games/a-hand-and-a-bid", &PAIRS[0], test_pair);
  g_test_add_data_func("/paired-games/a-real-card", &PAIRS[1], test_pair);
  g_test_add_data_func("/paired-games/the-flank-march", &PAIRS[2], test_pair);
  g_test_add_data_func("/paired-games/hidden-hits", &PAIRS[3], test_pair);
  g_test_add_func("/paired-games/briefings", test_briefings);
  return g_test_run();
}
