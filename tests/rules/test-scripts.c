/* Runs the scripts in tests/rules/: orders, and what must then be true. docs/architecture.md has
 * the language. Each case of each script is a test. */
#include "campaign/mj-playable.h"
#include "engine/log/mj-entry-text.h"
#include "formats/mj-report-xml.h"
#include "support/helpers.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  char *file;
  int first_line;
  char *start;      /* "SCENARIO [OPTION=VALUE]..." */
  GPtrArray *lines; /* char */
} Case;

typedef struct {
  MjBattle *battle;
  char *said; /* what the last order printed */
} Play;

/* NULL if all is well, else what was found. */
typedef char *(*Check)(Play *play, const char *argument, const char *expected);

static char *unless_within(char *found, const char *expected) {
  if (strstr(found, expected))
    g_clear_pointer(&found, g_free);
  return found;
}

static char *check_said(Play *play, const char *argument G_GNUC_UNUSED, const char *expected) {
  return unless_within(g_strdup(play->said ? play->said : ""), expected);
}

static char *check_counters(Play *play, const char *argument, const char *expected) {
  const MjPiece *piece = mj_find(mj_battle_state(play->battle), argument);
  g_auto(GStrv) pairs = g_strsplit(expected, " ", -1);
  if (!piece)
    return g_strdup("no such piece");
  for (guint i = 0; pairs[i]; i++) {
    g_auto(GStrv) pair = g_strsplit(pairs[i], "=", 2);
    const char *value = mj_value_to_word(mj_piece_value(piece, pair[0]));
    if (piece->kind != MJ_PIECE_GAME &&
        !mj_rules_counter(mj_battle_state(play->battle)->rules, piece->kind, pair[0]))
      return g_strdup_printf("no counter %s", pair[0]);
    if (g_strcmp0(value, pair[1]) != 0)
      return g_strdup_printf("%s=%s", pair[0], value);
  }
  return NULL;
}

static char *check_refusal(Play *play, const char *order, const char *expected, MjError code) {
  g_autoptr(GError) error = NULL;
  g_autofree char *before = mj_state_dump(mj_battle_state(play->battle));
  if (mj_battle_play_line(play->battle, order, NULL, &error))
    return g_strdup("it was carried out");
  g_autofree char *after = mj_state_dump(mj_battle_state(play->battle));
  g_assert_cmpstr(before, ==, after);
  if (error->code != (int)code)
    return g_strdup_printf("the other kind of refusal: %s", error->message);
  return unless_within(g_strdup(error->message), expected);
}

static char *check_refused(Play *play, const char *order, const char *expected) {
  return check_refusal(play, order, expected, MJ_ERROR_NONSENSE);
}

static char *check_breach(Play *play, const char *order, const char *expected) {
  return check_refusal(play, order, expected, MJ_ERROR_BREACH);
}

/* "routs & !Losses" has the first words and not the second, and "routs | flees" has either. */
static gboolean has_words(const char *text, const char *wanted) {
  gboolean is_either = strstr(wanted, " | ") != NULL;
  g_auto(GStrv) parts = g_strsplit(wanted, is_either ? " | " : " & ", -1);
  for (char **part = parts; *part; part++)
    if (((strstr(text, *part + (**part == '!')) != NULL) != (**part == '!')) == is_either)
      return is_either;
  return !is_either;
}

/* "6/36 F2 recoils": the results whose text has those words add up to that chance. One that is
 * written as a decimal is right to six places. */
static char *check_odds(Play *play, const char *line, const char *expected) {
  g_autoptr(MjOrder) order = test_order(play->battle, line);
  g_autoptr(GError) error = NULL;
  g_autoptr(MjOdds) odds = mj_battle_odds(play->battle, order, MJ_ODDS_QUICK, &error);
  g_assert_no_error(error);
  char *rest = NULL;
  double wanted = g_ascii_strtod(expected, &rest);
  double slack = *rest == '/' ? 1e-9 : 5e-7;
  if (*rest == '/')
    wanted /= g_ascii_strtod(rest + 1, &rest);
  double found = 0;
  MJ_EACH_IN (const MjResult, result, odds->results)
    found += has_words(result->text, rest + 1) ? result->chance : 0;
  return ABS(found - wanted) < slack ? NULL : g_strdup_printf("%f, not %f", found, wanted);
}

static char *check_asks(Play *play, const char *line, const char *expected) {
  g_autoptr(MjOrder) order = test_order(play->battle, line);
  if (!order->dice)
    order->dice = mj_array_new(sizeof(MjAnswer), NULL);
  g_autoptr(MjTrial) trial = mj_battle_try(play->battle, order);
  g_autoptr(GString) found = g_string_new(NULL);
  for (const MjFactSpec *fact = order->spec->facts; fact->id; fact++)
    if (mj_trial_question(trial, fact->id))
      mj_append_part(found, " ", fact->id);
  return g_str_equal(found->len ? found->str : "nothing", expected) ? NULL : g_strdup(found->str);
}

static char *check_foretells(Play *play, const char *line, const char *expected) {
  g_autoptr(MjOrder) order = test_order(play->battle, line);
  g_autoptr(MjTrial) trial = mj_battle_try(play->battle, order);
  GString *found = g_string_new(NULL);
  MJ_EACH_IN (const MjForecast, forecast, trial->forecasts) {
    mj_text_append(forecast->text, found);
    g_string_append_c(found, '\n');
  }
  MJ_EACH_IN (const MjOffer, offer, trial->offers) {
    g_autofree char *spelt = mj_order_spell_whole(offer->order);
    g_string_append_printf(found, "%s\n", spelt);
  }
  return unless_within(g_string_free(found, FALSE), expected);
}

/* The pools that the order wants next, as they are described before the throw. */
static char *check_throws(Play *play, const char *line, const char *expected) {
  g_autoptr(MjOrder) order = test_order(play->battle, line);
  if (!order->dice)
    order->dice = mj_array_new(sizeof(MjAnswer), NULL);
  g_autoptr(MjTrial) trial = mj_battle_try(play->battle, order);
  g_autoptr(GString) found = g_string_new(NULL);
  MJ_EACH_IN (const MjRequest, request, trial->requests)
    if (request->kind == MJ_THROW_POOL && request->thrown < 0) {
      g_autofree char *pool = mj_pool_describe(request);
      mj_append_part(found, "; ", pool);
    }
  return g_str_equal(found->str, expected) ? NULL : g_strdup(found->str);
}

/* The order as the window would fill it in. */
static char *check_likely(Play *play, const char *line, const char *expected) {
  g_autoptr(MjOrder) order = test_order(play->battle, line);
  order->spec->likely(mj_battle_state(play->battle), order);
  g_autofree char *found = mj_order_spell(order, MJ_SPELL_ALL);
  return g_str_equal(found, expected) ? NULL : g_steal_pointer(&found);
}

static char *check_shows(Play *play, const char *argument, const char *expected) {
  const MjState *state = mj_battle_state(play->battle);
  const MjPiece *piece = mj_find(state, argument);
  if (mj_same(argument, "report"))
    return unless_within(mj_report_xml(play->battle), expected);
  if (piece && piece->kind == MJ_PIECE_UNIT) {
    g_autofree char *unit = mj_unit_describe(state, piece);
    g_autofree char *factors = mj_unit_factors(state, piece);
    return unless_within(g_strconcat(unit, "\n", factors, NULL), expected);
  }
  if (piece) {
    g_auto(MjLook) look = {0};
    mj_look_at(state, piece, &look);
    g_autofree char *losses = mj_look_losses(piece, &look);
    return unless_within(g_strconcat(losses, "\n", look.note->str, NULL), expected);
  }
  if (mj_same(argument, "briefing")) {
    g_autoptr(GPtrArray) briefing = mj_scenario_briefing(mj_battle_scenario(play->battle), NULL);
    GString *text = g_string_new(NULL);
    MJ_EACH (const MjSection, section, briefing)
      mj_append_part(text, "\n", section->text);
    return unless_within(g_string_free(text, FALSE), expected);
  }
  g_assert_cmpstr(argument, ==, "board");
  return unless_within(test_board_text(state), expected);
}

static char *check_hides(Play *play, const char *argument, const char *expected) {
  g_autofree char *without =
      *argument ? check_shows(play, argument, expected) : check_said(play, "", expected);
  return without ? NULL : g_strdup("it is there");
}

static char *play_order(Play *play, const char *line) {
  g_autoptr(GError) error = NULL;
  g_auto(MjPlayed) played = {0};
  if (!mj_battle_play_line(play->battle, line, &played, &error))
    return g_strdup(error->message);
  g_autofree char *summary = mj_entry_summary(played.entry);
  g_autofree char *working = mj_entry_working(played.entry);
  g_free(play->said);
  play->said =
      g_strjoin("\n", summary, working, played.effects ? played.effects : played.asides, NULL);
  return NULL;
}

/* "? CHECK [ARGUMENT] -> EXPECTED", or an order. */
static char *run_line(Play *play, const char *line) {
  static const struct {
    const char *name;
    Check check;
  } checks[] = {{"said", check_said},    {"refused", check_refused}, {"breach", check_breach},
                {"odds", check_odds},    {"asks", check_asks},       {"foretells", check_foretells},
                {"shows", check_shows},  {"hides", check_hides},     {"likely", check_likely},
                {"throws", check_throws}};
  if (*line != '?')
    return play_order(play, line);
  g_auto(GStrv) halves = g_strsplit(line + 2, " -> ", 2);
  g_auto(GStrv) words = g_strsplit(halves[0], " ", 2);
  g_assert_nonnull(halves[1]);
  for (gsize i = 0; i < G_N_ELEMENTS(checks); i++)
    if (g_str_equal(words[0], checks[i].name))
      return checks[i].check(play, words[1] ? words[1] : "", halves[1]);
  return check_counters(play, words[0], halves[1]);
}

static void run_case(const void *data) {
  const Case *test = data;
  Play play = {test_battle(test->start, 1)};
  guint checks = 0;
  MJ_EACH (const char, line, test->lines) {
    g_autofree char *found = *line && *line != '#' ? run_line(&play, line) : NULL;
    checks += *line == '?';
    if (found) {
      g_test_fail_printf("%s:%u: %s; found: %s", test->file, (guint)test->first_line + line_index,
                         line, g_strdelimit(found, "\n", '|'));
      break;
    }
  }
  g_assert_true(g_test_failed() || checks > 0);
  test_assert_report_is_valid(play.battle);
  g_object_unref(play.battle);
  g_free(play.said);
}

static void case_free(Case *test) {
  g_free(test->file);
  g_free(test->start);
  g_ptr_array_unref(test->lines);
  g_free(test);
}

static void add_script(const char *path, const char *name) {
  g_autofree char *text = test_read(path);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  const char *start = NULL;
  Case *test = NULL;
  for (int i = 0; lines[i]; i++) {
    if (g_str_has_prefix(lines[i], "@ ")) {
      start = lines[i] + 2;
      test = NULL;
    } else if (g_str_has_prefix(lines[i], "= ")) {
      g_autofree char *id = g_strdelimit(g_strconcat("/", name, "/", lines[i] + 2, NULL), " ", '-');
      test = g_new(Case, 1);
      *test = (Case){g_strdup(path), i + 2, g_strdup(start), MJ_LIST_OF(g_free)};
      g_test_add_data_func_full(id, test, run_case, MJ_FREE_FUNC(case_free));
    } else if (test) {
      g_ptr_array_add(test->lines, g_strdup(lines[i]));
    }
  }
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_autofree char *root = test_source_path("tests/rules");
  g_auto(GStrv) systems = test_list_folder(root);
  for (guint i = 0; systems[i]; i++) {
    g_autofree char *folder = g_build_filename(root, systems[i], NULL);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
      continue;
    g_auto(GStrv) files = test_list_folder(folder);
    for (guint k = 0; files[k]; k++) {
      g_autofree char *path = g_build_filename(folder, files[k], NULL);
      g_autofree char *name =
          g_strdup_printf("%s/%.*s", systems[i], (int)strcspn(files[k], "."), files[k]);
      if (g_str_has_suffix(path, ".txt"))
        add_script(path, name);
    }
  }
  return g_test_run();
}
