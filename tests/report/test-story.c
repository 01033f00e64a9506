/* The story: every statement is traced to its entries, in games of every scenario. */
#include "formats/mj-battle-xml.h"
#include "formats/mj-catalogue.h"
#include "opponent/mj-game.h"
#include "report/mj-luck.h"
#include "report/replay/mj-entry-pieces.h"
#include "report/story/mj-story.h"
#include "support/report-helpers.h"

typedef struct {
  MjBattle *view;
  MjStory *story;
} Told;

static void told_clear(Told *told) {
  mj_story_free(told->story);
  g_object_unref(told->view);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Told, told_clear)

static Told tell(MjBattle *battle, gboolean with_odds) {
  Told told = {mj_battle_view(battle, NULL)};
  g_autoptr(MjBattle) replay = mj_battle_fork(told.view, mj_battle_n_entries(battle));
  MjLuck luck = with_odds ? mj_luck_new(told.view, replay) : (MjLuck){0};
  told.story = mj_story_new(told.view, replay, luck.chances);
  if (with_odds)
    mj_luck_clear(&luck);
  return told;
}

static char *text_of(const GPtrArray *paragraphs) {
  GString *out = g_string_new(NULL);
  MJ_EACH (const MjParagraph, paragraph, paragraphs) {
    g_autofree char *text = mj_paragraph_text(paragraph);
    mj_append_part(out, "\n", text);
  }
  return g_string_free(out, FALSE);
}

static gboolean says(const char *text, const char *pattern) {
  return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

/* What follows reads the entries for itself, and takes nothing from the chronicle on trust. */

static gboolean changes(const MjEntry *entry, const char *piece, const char *counter,
                        const char *to) {
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (!change->added && (!piece || mj_same(change->piece, piece)) &&
        mj_same(change->counter, counter) && (!to || mj_same(mj_value_to_word(change->to), to)))
      return TRUE;
  return FALSE;
}

static MjHarm harm_to(const MjEntry *entry, const char *piece) {
  MjHarm harm = MJ_HARM_NONE;
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    harm = mj_same(outcome->piece, piece) ? MAX(harm, outcome->harm) : harm;
  return harm;
}

static gboolean brings_in(const MjEntry *entry, const char *piece) {
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (change->added && mj_same(change->piece, piece))
      return TRUE;
  return changes(entry, piece, "status", "active");
}

static gboolean fails_to_act(const MjEntry *entry, const char *piece) {
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    if (mj_same(outcome->id, MJ_INACTIVE) && (!piece || mj_same(outcome->piece, piece)))
      return TRUE;
  return FALSE;
}

static gboolean bears_out(const MjEntry *entry, const MjDeed *deed) {
  const char *id = deed->subject.piece->id;
  switch (deed->kind) {
  case MJ_DEED_ARRIVAL:
  case MJ_DEED_RETURN:
    return brings_in(entry, id) || harm_to(entry, id) == MJ_HARM_GOOD;
  case MJ_DEED_RALLY:
    return harm_to(entry, id) == MJ_HARM_GOOD;
  case MJ_DEED_BALK:
    return fails_to_act(entry, id) || harm_to(entry, id) >= MJ_HARM_LIGHT;
  case MJ_DEED_SHIFT:
    return mj_same(entry->verb, "move") && !fails_to_act(entry, id);
  case MJ_DEED_ADVANCE:
  case MJ_DEED_WITHDRAWAL:
    return changes(entry, id, "field:at", NULL);
  case MJ_DEED_STALEMATE:
  case MJ_DEED_UNSEEN:
    return mj_entry_harm(entry) == MJ_HARM_NONE && !fails_to_act(entry, NULL);
  case MJ_DEED_ROUT:
    return changes(entry, id, "status", "routing");
  case MJ_DEED_FLED:
    return changes(entry, id, "status", "fled");
  case MJ_DEED_CAPTURE:
    return changes(entry, id, "status", "captured");
  case MJ_DEED_DESTRUCTION:
  case MJ_DEED_PRISONER_KILLED:
    return changes(entry, id, "status", "eliminated");
  case MJ_DEED_BREAK:
    return changes(entry, id, "routed", "1");
  case MJ_DEED_OBJECTIVE:
    return changes(entry, id, "holder", deed->doer.piece->id);
  case MJ_DEED_STROKE:
    return mj_entry_concerns(entry, id);
  default:
    return harm_to(entry, id) >= MJ_HARM_LIGHT;
  }
}

static void check_deed(MjBattle *battle, const MjDeed *deed, const char *text) {
  g_autoptr(MjEntry) entry = mj_battle_entry(battle, deed->entry);
  if (!bears_out(entry, deed) ||
      (deed->means && !mj_words_have(entry->order, deed->doer.piece->id)))
    g_error("Entry %d, “%s”, is no deed of kind %d: %s", entry->n, entry->order, deed->kind, text);
  if (!deed->cause.piece)
    return;
  g_autoptr(MjEntry) cause = mj_battle_entry(battle, deed->cause_entry);
  g_assert_true(mj_words_have(cause->order, deed->cause.piece->id));
  g_assert_cmpint(harm_to(cause, deed->subject.piece->id), >=, MJ_HARM_LIGHT);
}

/* Words that claim something, and what one of a statement's entries must then hold. */
static const struct {
  const char *words, *order, *status;
} CLAIMS[] = {
    {"captur|prisoner\\b|captivity|yielded|into the hands|enemy hands", NULL, "captured"},
    {"destroy|cut down|shot down|to pieces|struck down|swept away|succumbed|overwhelmed|fell to|"
     "went down",
     NULL, "eliminated"},
    {"fled the field|did not come back|quit the field|from the field|out of the battle", NULL,
     "fled"},
    {"\\bfire\\b|\\bshot (at|down)|shooting|the range|from a distance", "^(fire|shoot|grapeshot) "},
    {"\\bcharge|onset|melee|toe to toe|close quarters|to grips", "^(melee|brawl|fight|attack)"},
    {"(in|on) the flank|turned flank", "\\.flank( |$)"},
    {"ended the battle|battle ended", "^(fire|shoot|grapeshot|melee|brawl|parley|fight|attack)"},
    {"from behind|in the rear", "\\.rear( |$)"},
};

static void check_claims(MjBattle *battle, const MjStatement *statement) {
  for (gsize i = 0; i < G_N_ELEMENTS(CLAIMS); i++) {
    gboolean holds = !says(statement->text, CLAIMS[i].words);
    MJ_EACH_IN (const guint, n, statement->entries) {
      g_autoptr(MjEntry) entry = holds || *n == 0 ? NULL : mj_battle_entry(battle, *n);
      if (entry)
        holds = CLAIMS[i].order ? says(entry->order, CLAIMS[i].order)
                                : changes(entry, NULL, "status", CLAIMS[i].status);
    }
    if (!holds)
      g_error("No entry bears out “%s”: %s", CLAIMS[i].words, statement->text);
  }
}

/* A leader is named only if he, or one of his command, is in the entries. */
static void check_names(MjBattle *battle, const MjStatement *statement) {
  const MjState *state = mj_battle_state(battle);
  MJ_EACH (const MjPiece, unit, state->units) {
    gboolean holds =
        !unit->leader || !strstr(statement->text, unit->leader) || statement->deeds->len == 0;
    MJ_EACH_IN (const guint, n, statement->entries) {
      g_autoptr(MjEntry) entry = holds ? NULL : mj_battle_entry(battle, *n);
      g_autoptr(GHashTable) ids = entry ? mj_entry_pieces(entry) : NULL;
      MJ_EACH (const MjPiece, other, state->units)
        holds |= ids && g_hash_table_contains(ids, other->id) &&
                 (other->command == unit->command || g_strcmp0(other->leader, unit->leader) == 0 ||
                  g_strcmp0(other->command->leader, unit->leader) == 0);
    }
    if (!holds)
      g_error("%s is in none of the entries: %s", unit->leader, statement->text);
  }
}

/* What happens elsewhere is another fight, by other units. */
static void check_elsewhere(const MjStatement *before, const MjStatement *statement) {
  if (!says(statement->text, "^(elsewhere|meanwhile),") || before->deeds->len == 0)
    return;
  const MjDeed *last = before->deeds->pdata[before->deeds->len - 1];
  const MjDeed *deed = statement->deeds->pdata[0];
  g_assert_cmpuint(deed->entry, !=, last->entry);
  g_assert_true(deed->subject.piece != last->subject.piece);
  g_assert_true(deed->doer.piece != last->subject.piece);
}

static void check_paragraphs(MjBattle *battle, const GPtrArray *paragraphs, GHashTable *losses) {
  MJ_EACH (const MjParagraph, paragraph, paragraphs)
    MJ_EACH_IN (const MjStatement, statement, paragraph->statements) {
      g_assert_cmpuint(statement->entries->len, >, 0);
      g_assert_false(says(statement->text, "\\{[a-z_-]+\\}|  |\\(null\\)"));
      g_autoptr(MjEntry) last =
          paragraph->turn ? mj_battle_entry(battle, g_array_index(statement->entries, guint,
                                                                  statement->entries->len - 1))
                          : NULL;
      if (last)
        g_assert_cmpint(CLAMP(last->turn, paragraph->turn, paragraph->last_turn), ==, last->turn);
      MJ_EACH (const MjDeed, deed, statement->deeds) {
        check_deed(battle, deed, statement->text);
        if (mj_deed_is_loss(deed->kind) && paragraph->turn)
          g_hash_table_add(losses, (MjPiece *)deed->subject.piece);
      }
      check_claims(battle, statement);
      check_names(battle, statement);
      if (statement_index > 0)
        check_elsewhere(statement - 1, statement);
    }
}

static void check_ids(const MjState *state, const char *text) {
  g_auto(GStrv) words = g_strsplit_set(text, " \n,.:()", -1);
  guint ids = 0;
  for (guint i = 0; words[i]; i++) {
    const MjPiece *piece = mj_is_id(words[i]) ? mj_find(state, words[i]) : NULL;
    ids += piece && piece->kind == MJ_PIECE_UNIT;
  }
  g_assert_cmpuint(ids, ==, 0);
}

/* Returns how many of the units that are lost its turns leave out. */
static guint check_story(MjBattle *battle) {
  g_auto(Told) told = tell(battle, FALSE);
  const MjState *state = mj_battle_state(told.view);
  g_autoptr(GHashTable) losses = g_hash_table_new(NULL, NULL);
  g_autofree char *text = text_of(told.story->paragraphs);
  check_paragraphs(told.view, told.story->paragraphs, losses);
  guint untold = 0;
  MJ_EACH (const MjPiece, unit, state->units)
    untold += mj_is_lost(unit) && !g_hash_table_contains(losses, unit);
  check_paragraphs(told.view, told.story->points, losses);
  check_ids(state, text);
  return untold;
}

static void test_played_game_is_traced(const void *id) {
  for (guint64 seed = 1; seed <= (g_test_slow() ? 10 : 1); seed++) {
    g_autoptr(MjBattle) battle = test_battle(id, seed);
    const GPtrArray *sides = mj_battle_state(battle)->sides;
    g_autoptr(MjPlayer) one =
        mj_player_new(MJ_PLAYER_SIMPLE, ((MjPiece *)sides->pdata[0])->id, seed);
    g_autoptr(MjPlayer) other =
        mj_player_new(MJ_PLAYER_SIMPLE, ((MjPiece *)sides->pdata[1])->id, seed);
    if (!mj_battle_scenario(battle)->field || mj_battle_scenario(battle)->campaign)
      return;
    g_assert_true(mj_game_play_battle(battle, (MjPlayer *[]){one, other}, 12, NULL, NULL));
    g_assert_cmpuint(check_story(battle), ==, 0);
  }
}

/* These have no field, and orders of every kind in no sensible order. */
static void test_released_games_are_traced(void) {
  g_autofree char *folder = test_source_path("tests/released");
  g_auto(GStrv) names = test_list_folder(folder);
  for (guint i = 0; names[i]; i++) {
    g_autofree char *name = g_path_get_basename(names[i]);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(MjBattle) battle =
        g_str_has_suffix(name, ".montjoy") ? mj_battle_read(path, NULL, NULL) : NULL;
    if (battle)
      check_story(battle);
  }
}

static void test_sample_has_its_turning_points(void) {
  g_autoptr(MjBattle) battle = sample_game();
  g_auto(Told) told = tell(battle, TRUE);
  g_autofree char *points = text_of(told.story->points);
  g_autofree char *text = text_of(told.story->paragraphs);
  g_assert_cmpuint(told.story->points->len, ==, 3);
  assert_contains(points, "two units of Boucicaut’s knights");
  g_assert_true(says(
      points, "\n.+ that, Boucicaut’s command .* five units.\n.*Alençon’s command .* three units"));
  g_assert_true(says(text, "17 to one|(one|once) in 18"));
  assert_contains(text, "The honours went to Camoys, who accounted for four units.");
  g_assert_cmpuint(check_story(battle), ==, 0);
}

static char *story_of(const char *start, const char *orders) {
  g_autoptr(MjBattle) battle = test_battle(start, 1);
  test_play(battle, orders);
  g_auto(Told) told = tell(battle, FALSE);
  return text_of(told.story->paragraphs);
}

static void assert_tells(const char *start, const char *orders, const char *pattern) {
  g_autofree char *text = story_of(start, orders);
  if (!says(text, pattern))
    g_error("“%s” is not in: %s", pattern, text);
}

static void assert_tells_only(const char *start, const char *orders, const char *pattern,
                              const char *untruth) {
  assert_tells(start, orders, pattern);
  g_autofree char *text = story_of(start, orders);
  if (says(text, untruth))
    g_error("“%s” is in: %s", untruth, text);
}

static void test_failed_order_is_no_deed(void) {
  const char *balked = "hung back|hesitated|would not stir";
  assert_tells_only("retinue --no-field", "shoot A1 B1 dice=1,1", balked, "shot|shooting|fire");
  assert_tells_only("retinue --no-field", "move A1 dice=1,1", balked, "manoeuvred|position|moved");
}

static void test_broken_command_that_stays_has_not_fled(void) {
  assert_tells_only("brigade", "set U5 status=eliminated\nset U6 status=eliminated",
                    "left brigade (reached breaking point|cracked)", "fled|rout");
}

static void test_objective_named_at_the_end_is_not_taken_then(void) {
  assert_tells_only("the-bottleneck", "end road=english",
                    "road at the close|day in command of the road", "possession|secured|gained");
  assert_tells("the-bottleneck", "set road holder=english",
               "(possession of|secured|control of) the road");
}

static void test_general_falls_once(void) {
  assert_tells_only("dba-rrr --no-field", "melee D3 E1 dice=6,1",
                    "Marshal’s horse\\b.*(?-i)Estates’ general", "general.*general|elsewhere");
}

static void test_lost_unit_strikes_no_more(void) {
  assert_tells_only(
      "retinue --no-field",
      "set A4 losses=5\nattack A4 B5 dice=6,6,6,6,6,1,1,1,6,6,6,6,6,6,6,6,6,6,6,6,6,6",
      "Abbey general", "Abbey general.*knights");
}

static void test_exchange_of_blows_has_no_loser(void) {
  assert_tells_only("auberoche --no-field",
                    "melee E3 F2 b.rear dice=1\nnext bound\nmelee F2 E3 force dice=6",
                    "from behind, fought back", "worse|better|toe to toe|traded");
}

static void test_same_troops_are_not_mistaken(void) {
  assert_tells_only("the-bottleneck --no-field", "melee F9 E5 dice=3\nmelee F1 E5 b.flank dice=6",
                    "men-at-arms.*men-at-arms", "the same men-at-arms");
}

static void test_crowding_is_told_now_and_then(void) {
  const char *turn =
      "melee F2 E3 pushes=F7 dice=1,4\nset F2 caps=0\nset F7 caps=0\nnext bound\nnext bound";
  g_autofree char *orders = g_strjoin("\n", turn, "next bound\nnext bound", turn, NULL);
  assert_tells_only("agincourt --no-field", orders, "behind|others",
                    "(?s)(behind|others).*(behind|others)");
}

static void test_repeated_turns_share_a_paragraph(void) {
  const char *turn = "fire E1 F2 dice=6,3\nset F2 caps=0\nnext bound\nnext bound";
  g_autofree char *orders = g_strjoin("\n", "next bound", turn, turn, turn, turn, NULL);
  assert_tells("agincourt --no-field", orders, "^.*\n.*\n.*(two more turns|next two turns).*$");
}

static void test_old_fight_gives_way_to_a_new(void) {
  g_autofree char *text =
      story_of("auberoche --no-field", "shoot E1 F5 dice=3\nnext bound\nnext bound\n"
                                       "shoot E1 F5 dice=3\nshoot E2 F3 dice=3\nnext bound\n"
                                       "shoot F3 E2 force dice=3\nnext bound\nshoot E1 F5 dice=3\n"
                                       "melee E3 F1 dice=3");
  g_assert_false(says(strrchr(text, '\n'), "levy"));
}

static void test_long_name_is_not_said_twice(void) {
  assert_tells_only("the-bottleneck --no-field", "melee F1 E5 dice=3\nmelee F2 E7 b.flank dice=6",
                    "the French[ ,.]", "French mounted men-at-arms.*French mounted");
}

static void test_one_of_several_sections(void) {
  assert_tells_only("platoon --no-field", "set G1 status=eliminated",
                    "one of Green’s rifle sections", "unit of");
}

static void test_places_and_crowds(void) {
  assert_tells("agincourt", "melee F2 E3 pushes=F7 dice=1,4",
               "On the left, .*Camoys.*(behind|others)");
  assert_tells("agincourt", "melee F5 E9 dice=1,4", "On the right, .*York");
  assert_tells("agincourt --no-field", "melee F2 E3 dice=1,4",
               "\\. (Camoys .*Boucicaut’s men-at-arms|Boucicaut’s men-at-arms .*Camoys)");
  assert_tells(
      "agincourt", "melee F1 E6 a.flank dice=1,6",
      "Boucicaut, taken in the flank, yielded to Henry V|flank let Henry V capture Boucicaut");
}

static void test_losses_are_counted(void) {
  assert_tells("agincourt", "set F2 status=captured\nset F3 status=captured",
               "two units of Boucicaut’s men-at-arms");
  assert_tells("auberoche --no-field", "set F2 status=captured",
               "(^|\n)the French mounted men-at-arms fell into");
  assert_tells("agincourt", "set marle banked=10\nflank-march F33 dice=1\nnext bound\nnext bound",
               "a unit of Marle’s peasants (came on|arrived|joined)");
  assert_tells("dba", "set R1 status=eliminated", "the Royal general fell");
}

static void test_hidden_hits_are_no_miss(void) {
  assert_tells("auberoche", "suspense on\nshoot E1 F6", "nobody could tell|came under fire");
}

static void test_quiet_turns_are_passed_over(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  for (int turn = 0; turn < 3; turn++)
    test_play(battle, "move F2 ahead=5 force\nnext bound\nnext bound");
  test_play(battle, "next bound\nnext bound\nmelee F2 E3 dice=1,4");
  g_auto(Told) told = tell(battle, FALSE);
  g_assert_cmpuint(told.story->paragraphs->len, ==, 3);
  g_assert_cmpint(((const MjParagraph *)told.story->paragraphs->pdata[1])->last_turn, ==, 3);
  g_assert_cmpint(((const MjParagraph *)told.story->paragraphs->pdata[2])->turn, ==, 5);
}

static void test_past_turns_keep_their_words(void) {
  g_autoptr(MjBattle) battle = sample_game();
  g_autoptr(MjBattle) earlier = mj_battle_fork(battle, mj_battle_n_entries(battle) / 2);
  g_auto(Told) whole = tell(battle, FALSE);
  g_auto(Told) half = tell(earlier, FALSE);
  g_ptr_array_set_size(half.story->paragraphs, (int)half.story->paragraphs->len - 1);
  g_autofree char *start = text_of(half.story->paragraphs);
  g_autofree char *text = text_of(whole.story->paragraphs);
  g_assert_cmpuint(half.story->paragraphs->len, >, 3);
  g_assert_true(g_str_has_prefix(text, start));
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_auto(GStrv) ids = mj_catalogue_scenario_ids();
  test_add_each("/story/played-game-is-traced/", ids, test_played_game_is_traced);
  g_test_add_func("/story/released-games-are-traced", test_released_games_are_traced);
  g_test_add_func("/story/sample-has-its-turning-points", test_sample_has_its_turning_points);
  g_test_add_func("/story/places-and-crowds", test_places_and_crowds);
  g_test_add_func("/story/failed-order-is-no-deed", test_failed_order_is_no_deed);
  g_test_add_func("/story/broken-command-that-stays-has-not-fled",
                  test_broken_command_that_stays_has_not_fled);
  g_test_add_func("/story/objective-named-at-the-end-is-not-taken-then",
                  test_objective_named_at_the_end_is_not_taken_then);
  g_test_add_func("/story/general-falls-once", test_general_falls_once);
  g_test_add_func("/story/lost-unit-strikes-no-more", test_lost_unit_strikes_no_more);
  g_test_add_func("/story/exchange-of-blows-has-no-loser", test_exchange_of_blows_has_no_loser);
  g_test_add_func("/story/same-troops-are-not-mistaken", test_same_troops_are_not_mistaken);
  g_test_add_func("/story/crowding-is-told-now-and-then", test_crowding_is_told_now_and_then);
  g_test_add_func("/story/repeated-turns-share-a-paragraph", test_repeated_turns_share_a_paragraph);
  g_test_add_func("/story/old-fight-gives-way-to-a-new", test_old_fight_gives_way_to_a_new);
  g_test_add_func("/story/long-name-is-not-said-twice", test_long_name_is_not_said_twice);
  g_test_add_func("/story/one-of-several-sections", test_one_of_several_sections);
  g_test_add_func("/story/losses-are-counted", test_losses_are_counted);
  g_test_add_func("/story/hidden-hits-are-no-miss", test_hidden_hits_are_no_miss);
  g_test_add_func("/story/quiet-turns-are-passed-over", test_quiet_turns_are_passed_over);
  g_test_add_func("/story/past-turns-keep-their-words", test_past_turns_keep_their_words);
  return g_test_run();
}
