/* A campaign's story: every statement is traced to what its entries did to the map. */
#include "formats/mj-catalogue.h"
#include "report/story/mj-campaign-story.h"
#include "support/random-player.h"
#include "support/report-helpers.h"

#define TO_BATTLE                                                                                  \
  "move prince bray dice=6\nnext\nmove godemar eu dice=6\nnext\nmove prince eu dice=6\nprepare\n"

/* A statement, and the campaign on either side of one of its entries. */
typedef struct {
  const char *text;
  const MjEntry *entry;
  const MjState *before, *after, *last;
} Witness;

static gboolean says(const char *text, const char *pattern) {
  return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

static gboolean names_square(const char *text, const MjSquare *square) {
  g_autofree char *name = g_regex_escape_string(square->name ? square->name : square->id, -1);
  return says(text, name);
}

/* By its name, its leader's or its side's, as they last were. */
static gboolean names_force(const Witness *witness, const MjPiece *then) {
  const char *text = witness->text;
  const MjPiece *force = mj_find(witness->last, then->id);
  g_autofree char *name = g_regex_escape_string(mj_name(force), -1);
  return says(text, name) || strstr(text, mj_name(force->side)) ||
         (force->leader && strstr(text, force->leader));
}

static const MjSquare *square_in(const MjState *state, const MjPiece *force) {
  const MjPiece *own = mj_find(state, force->id);
  const char *id = own ? mj_get_word(own, MJ_SQUARE) : NULL;
  return id ? mj_square_find(mj_campaign_of(state), id) : NULL;
}

static gboolean moves_force(const Witness *witness) {
  MJ_EACH (const MjPiece, force, witness->after->commands) {
    const MjSquare *from = square_in(witness->before, force);
    const MjSquare *to = square_in(witness->after, force);
    if (from && to && !mj_same(from->id, to->id) && names_force(witness, force) &&
        names_square(witness->text, to))
      return TRUE;
  }
  return FALSE;
}

static gboolean is_march(const Witness *witness) {
  return says(witness->entry->verb, "^(move|set)$") && moves_force(witness);
}

static gboolean has_lost(const Witness *witness, const MjPiece *side) {
  for (int number = 1; number <= mj_n_clashes(witness->before); number++) {
    MjClash clash = mj_clash(witness->after, number);
    if (clash.winner && !mj_same(clash.winner->id, side->id))
      return TRUE;
  }
  return FALSE;
}

static gboolean is_retreat(const Witness *witness) {
  MJ_EACH (const MjPiece, force, witness->after->commands)
    if (names_force(witness, force) && has_lost(witness, force->side))
      return says(witness->entry->verb, "^(retreat|result|count)$") && moves_force(witness);
  return FALSE;
}

static gboolean is_failed_march(const Witness *witness) {
  MJ_EACH_IN (const MjOutcome, outcome, witness->entry->outcomes) {
    const MjPiece *force = outcome->piece ? mj_find(witness->after, outcome->piece) : NULL;
    if (force && outcome->harm == MJ_HARM_LIGHT && names_force(witness, force))
      return mj_same(square_in(witness->before, force)->id, square_in(witness->after, force)->id);
  }
  return FALSE;
}

static gboolean is_meeting(const Witness *witness) {
  return mj_n_clashes(witness->after) > mj_n_clashes(witness->before);
}

static gboolean is_undecided(const Witness *witness) {
  for (int n = mj_n_clashes(witness->before) + 1; n <= mj_n_clashes(witness->after); n++) {
    MjClash clash = mj_clash(witness->last, n);
    if (clash.square && !mj_clash_has_result(&clash) && names_square(witness->text, clash.square))
      return TRUE;
  }
  return FALSE;
}

static gboolean tells_result(const char *text, const MjClash *clash) {
  g_autofree char *words = clash->winner
                               ? g_strdup_printf("%s\\b.* won a %s victory", mj_name(clash->winner),
                                                 clash->major ? "major" : "minor")
                               : g_strdup("was drawn");
  return mj_clash_has_result(clash) && says(text, words) && names_square(text, clash->square);
}

static gboolean is_result(const Witness *witness) {
  for (int number = 1; number <= mj_n_clashes(witness->after); number++) {
    MjClash then = mj_clash(witness->after, number);
    MjClash now = mj_clash(witness->last, number);
    if (tells_result(witness->text, &then) && tells_result(witness->text, &now))
      return says(witness->entry->verb, "^(result|count)$");
  }
  return FALSE;
}

static gboolean is_fate(const Witness *witness) {
  MjFate fate = says(witness->text, "the goal")       ? MJ_FATE_ARRIVED
                : says(witness->text, "nothing left") ? MJ_FATE_DESTROYED
                                                      : MJ_FATE_CAPTURED;
  MJ_EACH_IN (const MjChange, change, witness->entry->changes) {
    const MjPiece *force = mj_find(witness->after, change->piece);
    if (mj_change_is_to(change, MJ_FATE) && names_force(witness, force) &&
        mj_force_fate(force) == fate && mj_force_fate(mj_find(witness->last, force->id)) == fate)
      return TRUE;
  }
  return FALSE;
}

static gboolean is_verdict(const Witness *witness) {
  const MjPiece *winner = mj_get_piece(witness->after, witness->after->game, MJ_WINNER);
  return mj_is_finished(witness->after) && strstr(witness->text, winner ? mj_name(winner) : "draw");
}

/* Every statement must make one of these claims. */
static const struct {
  const char *words;
  gboolean (*holds)(const Witness *witness);
} CLAIMS[] = {
    {"marched to|reached (?!the goal)|took the road|moved on|the march brought", is_march},
    {"fell back on|retreated to", is_retreat},
    {"under way|no progress|break camp", is_failed_march},
    {"to battle|came up against", is_meeting},
    {"yet to be decided", is_undecided},
    {"victory at|was drawn", is_result},
    {"the goal|nothing left|enemy hands", is_fate},
    {"victory went|was a draw", is_verdict},
};

typedef struct {
  MjBattle *campaign, *before, *after;
  guint claimed; /* a bit for each of the claims that has been made */
} Tracer;

static void check_statement(Tracer *tracer, const MjStatement *statement) {
  guint claimed = 0;
  for (guint i = 0; i < G_N_ELEMENTS(CLAIMS); i++) {
    if (!says(statement->text, CLAIMS[i].words))
      continue;
    gboolean holds = FALSE;
    MJ_EACH_IN (const guint, n, statement->entries) {
      g_autoptr(MjEntry) entry = mj_battle_entry(tracer->campaign, *n);
      mj_battle_wind_to(tracer->before, *n - 1);
      mj_battle_wind_to(tracer->after, *n);
      holds |= CLAIMS[i].holds(&(Witness){statement->text, entry, mj_battle_state(tracer->before),
                                          mj_battle_state(tracer->after),
                                          mj_battle_state(tracer->campaign)});
    }
    if (!holds)
      g_error("No entry bears out “%s”: %s", CLAIMS[i].words, statement->text);
    claimed |= 1U << i;
  }
  if (!claimed)
    g_error("Nothing checks this: %s", statement->text);
  tracer->claimed |= claimed;
}

static void check_set_up(const Tracer *tracer, const MjParagraph *paragraph) {
  g_autofree char *text = mj_paragraph_text(paragraph);
  mj_battle_wind_to(tracer->before, 0);
  const MjState *opening = mj_battle_state(tracer->before);
  MJ_EACH (const MjPiece, force, opening->commands)
    g_assert_true(names_square(text, square_in(opening, force)));
}

/* Returns the story's text, and adds to the claims that have been made. */
static char *check_story(MjBattle *campaign, guint *claimed) {
  g_autoptr(MjBattle) before = mj_battle_fork(campaign, mj_battle_n_entries(campaign));
  g_autoptr(MjBattle) after = mj_battle_fork(campaign, mj_battle_n_entries(campaign));
  g_autoptr(GArray) turns = mj_campaign_turns(campaign);
  g_autoptr(GPtrArray) stories = g_ptr_array_new();
  g_autoptr(MjStory) story = mj_campaign_story_new(campaign, turns, stories);
  Tracer tracer = {campaign, before, after};
  GString *all = g_string_new(NULL);
  for (int i = 0; i < 2; i++)
    MJ_EACH (const MjParagraph, paragraph, i ? story->points : story->paragraphs) {
      g_autofree char *text = mj_paragraph_text(paragraph);
      mj_append_part(all, "\n", text);
      if (paragraph->part.kind == MJ_WORDS_SET_UP)
        check_set_up(&tracer, paragraph);
      else
        MJ_EACH_IN (const MjStatement, statement, paragraph->statements)
          check_statement(&tracer, statement);
    }
  *claimed |= tracer.claimed;
  return g_string_free(all, FALSE);
}

static void test_random_play_is_traced(const void *id) {
  guint claimed = 0;
  for (guint32 seed = 1; seed <= (g_test_slow() ? 40U : 3U); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(MjBattle) campaign = test_battle(id, seed);
    for (int i = 0; i < 300; i++)
      random_campaign_order(random, campaign);
    g_free(check_story(campaign, &claimed));
  }
  g_assert_cmpuint(claimed, !=, 0);
}

static void test_every_claim_is_traced(void) {
  static const char *const STEPS[] = {"move king rouen dice=1\n" TO_BATTLE
                                      "note Still to be fought",
                                      "result french lost=E2\nretreat bray",
                                      "set godemar square=c3\nset baggage fate=captured", "end"};
  g_autoptr(MjBattle) campaign = test_battle("chevauchee", 1);
  guint claimed = 0;
  for (guint i = 0; i < G_N_ELEMENTS(STEPS); i++) {
    test_play(campaign, STEPS[i]);
    g_free(check_story(campaign, &claimed));
  }
  g_assert_cmphex(claimed, ==, (1U << G_N_ELEMENTS(CLAIMS)) - 1);
}

static void assert_tells(const char *orders, const char *truth, const char *untruth) {
  g_autoptr(MjBattle) campaign = test_battle("chevauchee", 1);
  test_play(campaign, orders);
  g_autofree char *text = check_story(campaign, &(guint){0});
  if (!says(text, truth) || says(text, untruth))
    g_error("“%s” should be in this, and “%s” not: %s", truth, untruth, text);
}

static void test_corrected_result_takes_back_its_retreat(void) {
  assert_tells(TO_BATTLE "result french\nretreat bray\nresult english 1", "English won",
               "French won|fell back|retreated");
}

static void test_corrected_result_takes_back_a_fate(void) {
  assert_tells(TO_BATTLE "result french lost=E1,E2,E3,E4,E5,E6\nresult draw 1", "was drawn",
               "nothing left");
}

/* The battle's own story traces what is borrowed from it. */
static void test_battle_lends_its_climax(void) {
  g_autoptr(MjBattle) campaign = test_battle("chevauchee", 1);
  test_play(campaign, TO_BATTLE "result english");
  g_autoptr(MjBattle) battle = sample_game();
  g_autoptr(MjBattle) replay = mj_battle_fork(battle, mj_battle_n_entries(battle));
  g_autoptr(MjStory) lender = mj_story_new(battle, replay, NULL);
  g_autoptr(GPtrArray) stories = g_ptr_array_new();
  g_ptr_array_add(stories, lender);
  g_autoptr(GArray) turns = mj_campaign_turns(campaign);
  g_autoptr(MjStory) story = mj_campaign_story_new(campaign, turns, stories);
  g_autofree char *text = mj_paragraph_text(story->paragraphs->pdata[2]);
  const GArray *lent = mj_story_climax(lender)->statements;
  g_assert_true(says(g_array_index(lent, MjStatement, 1).text, "command .* having lost"));
  for (guint i = 0; i < 2; i++)
    assert_contains(text, g_array_index(lent, MjStatement, i).text);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_auto(GStrv) ids = mj_catalogue_campaign_ids();
  test_add_each("/campaign-story/random-play-is-traced/", ids, test_random_play_is_traced);
  g_test_add_func("/campaign-story/every-claim-is-traced", test_every_claim_is_traced);
  g_test_add_func("/campaign-story/corrected-result-takes-back-its-retreat",
                  test_corrected_result_takes_back_its_retreat);
  g_test_add_func("/campaign-story/corrected-result-takes-back-a-fate",
                  test_corrected_result_takes_back_a_fate);
  g_test_add_func("/campaign-story/battle-lends-its-climax", test_battle_lends_its_climax);
  return g_test_run();
}
