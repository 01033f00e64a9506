/* The report as a whole, and its result. */
#include "formats/campaign/mj-clash-file.h"
#include "report/mj-report-private.h"

static const MjInk SIDE_INKS[] = {0xc01c28, 0x1c71d8};

int mj_side_number(const MjState *state, const MjPiece *piece) {
  return piece && piece->side ? piece->side != state->sides->pdata[0] : MJ_NO_SIDE;
}

const char *mj_side_name(const MjState *state, int number) {
  return mj_tr(mj_name(state->sides->pdata[number]));
}

char *mj_side_score(const MjState *state, const MjPiece *side) {
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters)
    if (counter->flags & MJ_COUNTER_SCORE && mj_counter_is_on(counter, state, side)) {
      g_autoptr(GString) figure = g_string_new(NULL);
      mj_append_number(figure, mj_get(side, counter->variable), FALSE);
      return g_strdup_printf(_("%s: %s"), mj_tr(counter->label), figure->str);
    }
  return NULL;
}

char *mj_side_standing(const MjState *state, int number) {
  g_autofree char *losses = mj_group_losses(state->sides->pdata[number]);
  g_autofree char *score = mj_side_score(state, state->sides->pdata[number]);
  return g_strjoin("\n", losses, score, NULL);
}

/* The side's own player, then each other with the names of their commands. */
static char *players_of(const MjWriteUp *write_up, const MjPiece *side) {
  GString *out =
      g_string_new(mj_write_up_text(write_up, (MjWordsPart){MJ_WORDS_PLAYER, .piece = side->id}));
  g_autoptr(GPtrArray) players = g_ptr_array_new();
  g_autoptr(GHashTable) commands =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, MJ_FREE_FUNC(g_ptr_array_unref));
  MJ_EACH (const MjPiece, command, side->commands) {
    char *player =
        (char *)mj_write_up_text(write_up, (MjWordsPart){MJ_WORDS_PLAYER, .piece = command->id});
    if (player && !g_hash_table_contains(commands, player)) {
      g_ptr_array_add(players, player);
      g_hash_table_insert(commands, player, g_ptr_array_new_null_terminated(1, NULL, TRUE));
    }
    if (player)
      g_ptr_array_add(g_hash_table_lookup(commands, player), (char *)mj_tr(mj_name(command)));
  }
  MJ_EACH (const char, player, players) {
    g_autofree char *names =
        g_strjoinv(", ", (GStrv)((GPtrArray *)g_hash_table_lookup(commands, player))->pdata);
    /* Translators: a player, and the commands that were theirs. */
    g_autofree char *part = g_strdup_printf(C_("player", "%s (%s)"), player, names);
    mj_append_part(out, ", ", part);
  }
  return g_string_free(out, FALSE);
}

static void add_result(MjArticle *article, MjBattle *battle) {
  const MjState *state = mj_battle_state(battle);
  g_auto(MjVerdict) verdict = {0};
  g_autoptr(GString) grounds = g_string_new(NULL);
  gboolean is_finished = mj_battle_verdict(battle, &verdict);
  const char *goes_on = mj_battle_scenario(battle)->campaign ? _("The campaign goes on, in turn %d")
                                                             : _("The battle goes on, in turn %d");
  article->description =
      is_finished ? g_strdup(verdict.verdict) : g_strdup_printf(goes_on, mj_turn(state));
  mj_append_part(grounds, " ", verdict.ending);
  mj_append_part(grounds, " ", verdict.grounds);

  MjDocNode *panel = mj_doc_add(article->body, MJ_DOC_PANEL, MJ_STYLE_PLAIN, NULL);
  panel->side = mj_side_number(state, verdict.winner);
  mj_doc_add_paragraph(panel, MJ_STYLE_MAJOR, MJ_ALL_MEDIA, article->description);
  mj_doc_add_paragraph(panel, MJ_STYLE_PLAIN, MJ_ALL_MEDIA, grounds->str);
  mj_doc_add_paragraph(panel, MJ_STYLE_PLAIN, MJ_MEDIUM_WINDOW,
                       is_finished ? NULL : _("Secrets are left out until the game is over."));
  MjDocNode *sides = mj_doc_add(panel, MJ_DOC_LIST, MJ_STYLE_ABREAST, NULL);
  for (int side = 0; side < 2; side++) {
    g_autofree char *standing = mj_side_standing(state, side);
    g_autofree char *players = players_of(mj_battle_write_up(battle), state->sides->pdata[side]);
    g_autoptr(GString) text = g_string_new(NULL);
    if (*players)
      g_string_printf(text, _("Played by %s"), players);
    mj_append_part(text, "\n", standing);
    mj_doc_add_item(sides, side, mj_side_name(state, side), text->str);
  }
}

static char *byline_of(MjBattle *battle) {
  const MjWriteUp *write_up = mj_battle_write_up(battle);
  const MjScenario *scenario = mj_battle_scenario(battle);
  int turns = mj_turn(mj_battle_state(battle));
  GString *out = g_string_new(mj_write_up_text(write_up, (MjWordsPart){MJ_WORDS_DATE}));
  g_autofree char *game = g_strdup_printf(ngettext("%s · %d turn", "%s · %d turns", turns),
                                          mj_tr(scenario->table->name), turns);
  mj_append_part(out, " · ", mj_write_up_text(write_up, (MjWordsPart){MJ_WORDS_PLACE}));
  if (mj_write_up_text(write_up, (MjWordsPart){MJ_WORDS_TITLE}))
    mj_append_part(out, " · ", mj_tr(scenario->title));
  mj_append_part(out, " · ", game);
  return g_string_free(out, FALSE);
}

/* Its title, its result and the writer's introduction. */
static MjArticle *begin_article(MjDoc *doc, const char *id, MjBattle *battle) {
  const MjState *state = mj_battle_state(battle);
  const MjScenario *scenario = mj_battle_scenario(battle);
  MjArticle *article = mj_doc_add_article(doc, id);
  const char *title = mj_write_up_text(mj_battle_write_up(battle), (MjWordsPart){MJ_WORDS_TITLE});
  article->title = g_strdup(title ? title : mj_tr(scenario->title));
  article->summary = g_strdup(mj_tr(scenario->summary));
  article->credit = g_strdup(mj_tr(scenario->table->credit));
  article->byline = byline_of(battle);
  MJ_EACH (const MjPiece, side, state->sides)
    article->inks[side_index] = mj_ink_parse(side->colour, SIDE_INKS[side_index]);
  add_result(article, battle);
  mj_report_add_prose(article->body, battle, (MjWordsPart){MJ_WORDS_INTRODUCTION}, NULL);
  return article;
}

/* What follows the story. */
static void add_records(MjArticle *article, MjBattle *battle, MjBattle *replay,
                        const MjLuck *luck) {
  mj_report_add_charts(article, battle, replay);
  mj_report_add_log(article, battle);
  mj_report_add_armies(article, battle);
  mj_report_add_luck(article, mj_battle_state(battle), luck);
  mj_report_add_rules(article, battle);
}

/* Returns the story, which the battle must outlast. */
static MjStory *add_battle(MjDoc *doc, const char *id, MjBattle *battle) {
  MjArticle *article = begin_article(doc, id, battle);
  g_autoptr(MjBattle) replay = mj_battle_fork(battle, mj_battle_n_entries(battle));
  g_auto(MjLuck) luck = mj_luck_new(battle, replay);
  MjStory *story = mj_story_new(battle, replay, luck.chances);
  g_autoptr(GArray) maps = mj_battle_maps(story->chronicle, replay);
  mj_report_add_story(article, battle, story, maps);
  add_records(article, battle, replay, &luck);
  return story;
}

static void story_free(MjStory *story) {
  if (story)
    mj_story_free(story);
}

static void add_campaign(MjDoc *doc, MjBattle *campaign, const GPtrArray *files) {
  MjArticle *article = begin_article(doc, "campaign", campaign);
  g_autoptr(GPtrArray) views = MJ_LIST_OF(g_object_unref);
  g_autoptr(GPtrArray) stories = MJ_LIST_OF(story_free);
  g_ptr_array_set_size(stories, mj_n_clashes(mj_battle_state(campaign)));
  MJ_EACH (const MjClashFile, file, files)
    if (file->battle) {
      g_autofree char *id = mj_battle_anchor(file->clash.number);
      MjBattle *view = mj_battle_view(file->battle, NULL);
      g_ptr_array_add(views, view);
      stories->pdata[file->clash.number - 1] = add_battle(doc, id, view);
    }
  g_autoptr(MjBattle) replay = mj_battle_fork(campaign, mj_battle_n_entries(campaign));
  g_auto(MjLuck) luck = mj_luck_new(campaign, replay);
  mj_report_add_campaign(article, campaign, files, stories);
  add_records(article, campaign, replay, &luck);
}

MjDoc *mj_report_new(MjBattle *whole, const char *path) {
  g_autoptr(MjBattle) battle = mj_battle_view(whole, NULL);
  g_autoptr(GPtrArray) files = mj_clash_files(mj_battle_state(whole), path);
  MjDoc *doc = mj_doc_new();
  if (mj_battle_scenario(battle)->campaign)
    add_campaign(doc, battle, files);
  else
    mj_story_free(add_battle(doc, "battle", battle));
  return doc;
}
