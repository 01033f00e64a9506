/* What a campaign's report has beyond a battle's: its maps, its forces and the list of battles. */
#include "print/map/mj-map-art.h"
#include "report/mj-moment.h"
#include "report/mj-report-private.h"
#include "report/story/mj-campaign-story.h"

static const double MAP_WIDTH = 800;

static void draw_map(GObject *subject, MjLayers layers, cairo_t *cr) {
  MjMoment *moment = MJ_MOMENT(subject);
  const MjState *state = mj_moment_enter(moment);
  MjMapFrame frame =
      mj_map_fit(mj_campaign_of(state), moment->viewport.width, moment->viewport.height);
  if (layers & MJ_LAYER_GROUND)
    mj_map_draw_ground(mj_campaign_of(state), &frame, cr);
  if (layers & MJ_LAYER_TOP)
    mj_map_draw_forces(state, &frame, moment->marks, cr);
  mj_moment_leave(moment);
}

static void add_map_blocks(GObject *subject, GPtrArray *blocks, double width, double most_height) {
  mj_blocks_add_map(blocks, width, most_height, mj_moment_enter(MJ_MOMENT(subject)));
  mj_moment_leave(MJ_MOMENT(subject));
}

/* turn may be NULL, for a map with no arrows. */
static MjDrawing drawing_of(MjBattle *replay, guint n_entries, const MjCampaignTurn *turn,
                            MjWordsPart part) {
  const MjState *state = mj_battle_state(replay);
  double height = ceil(MIN(mj_map_height(mj_campaign_of(state), MAP_WIDTH), MAP_WIDTH));
  g_autoptr(GArray) arrows = mj_array_new(sizeof(MjMapArrow), NULL);
  for (guint i = 0; turn && i < turn->marches->len; i++) {
    const MjMarch *march = &g_array_index(turn->marches, MjMarch, i);
    MjMapArrow arrow = {march->force->side->id, march->from, march->to, march->is_retreat};
    if (march->from != march->to)
      g_array_append_val(arrows, arrow);
  }
  for (guint i = 0; turn && i < turn->clashes->len; i++) {
    const MjSquare *square = g_array_index(turn->clashes, MjBattleInCampaign, i).clash.square;
    g_array_append_val(arrows, ((MjMapArrow){NULL, square, square}));
  }
  return (MjDrawing){
      (int)MAP_WIDTH, (int)height, draw_map,
      G_OBJECT(mj_moment_new(replay, n_entries, arrows, (MjViewport){MAP_WIDTH, height})),
      .name = mj_words_part_name(part)};
}

static void add_turn_map(GArray *maps, MjBattle *replay, const MjCampaignTurn *turn) {
  MjWordsPart part =
      turn ? (MjWordsPart){MJ_WORDS_TURN, turn->number} : (MjWordsPart){MJ_WORDS_SET_UP};
  guint n_entries = turn ? turn->last : 0;
  MjMap map = {part, drawing_of(replay, n_entries, turn, part),
               drawing_of(replay, n_entries, turn, part)};
  g_array_append_val(maps, map);
}

/* On paper the map's key lists them. */
static void add_forces(MjDocNode *section, const MjState *state) {
  MjDocNode *columns = mj_doc_add(section, MJ_DOC_COLUMNS, MJ_STYLE_PLAIN, NULL);
  columns->media = MJ_ALL_MEDIA & ~MJ_MEDIUM_PAPER;
  MJ_EACH (const MjPiece, side, state->sides) {
    MjDocNode *topic = mj_doc_add(columns, MJ_DOC_TOPIC, MJ_STYLE_PLAIN, mj_tr(mj_name(side)));
    MjDocNode *list = mj_doc_add(topic, MJ_DOC_LIST, MJ_STYLE_PLAIN, NULL);
    topic->side = mj_side_number(state, side);
    MJ_EACH (const MjPiece, force, side->commands) {
      g_autofree char *line = mj_force_describe(state, force);
      mj_doc_add_item(list, MJ_NO_SIDE, NULL, line);
    }
  }
}

static void add_map(MjArticle *article, MjBattle *campaign, MjBattle *replay) {
  MjDocNode *body = article->body;
  const MjState *state = mj_battle_state(campaign);
  MjDocNode *drawn = mj_doc_add_section(body, "map", _("The map"), _("Forces"));
  MjDocNode *listed = mj_doc_add_section(body, "forces", _("Where the forces stand"), NULL);
  MjDocNode *map = mj_doc_add(drawn, MJ_DOC_DRAWING, MJ_STYLE_PLAIN,
                              _("The campaign map. Where each force stands is listed below."));
  map->drawing =
      drawing_of(replay, mj_battle_n_entries(campaign), NULL, (MjWordsPart){MJ_WORDS_ENDING});
  map->drawing.add_blocks = add_map_blocks;
  article->last_map = &map->drawing;
  drawn->media = MJ_ALL_MEDIA & ~MJ_MEDIUM_TEXT;
  listed->media = MJ_MEDIUM_TEXT;
  add_forces(drawn, state);
  add_forces(listed, state);
}

char *mj_battle_anchor(int number) {
  return g_strdup_printf("battle-%d", number);
}

static void add_battle(MjDocNode *section, const MjState *state, const MjClashFile *file) {
  MjClash clash =
      mj_clash(state, file->clash.number); /* the file's has the pieces of another state */
  g_autofree char *summary = mj_clash_summary(&clash);
  g_autofree char *account = mj_clash_account(state, &clash);
  g_auto(GStrv) lines = g_strsplit(account, "\n", -1);
  MjDocNode *passage = mj_doc_add(section, MJ_DOC_PASSAGE, MJ_STYLE_PLAIN, NULL);
  MjDocNode *heading = mj_doc_add(passage, MJ_DOC_PARAGRAPH, MJ_STYLE_STRONG, summary);
  passage->side = mj_side_number(state, clash.winner);
  heading->id = file->battle ? mj_battle_anchor(file->clash.number) : NULL;
  for (guint i = 0; lines[i]; i++)
    mj_doc_add_paragraph(passage, MJ_STYLE_MINOR, MJ_ALL_MEDIA, lines[i]);
  mj_doc_add_paragraph(passage, MJ_STYLE_STRONG, MJ_ALL_MEDIA, file->notice);
}

void mj_report_add_campaign(MjArticle *article, MjBattle *campaign, const GPtrArray *files,
                            const GPtrArray *stories) {
  g_autoptr(MjBattle) replay = mj_battle_fork(campaign, mj_battle_n_entries(campaign));
  g_autoptr(GArray) turns = mj_campaign_turns(campaign);
  g_autoptr(MjStory) story = mj_campaign_story_new(campaign, turns, stories);
  g_autoptr(GArray) maps = mj_maps_new();
  if (turns->len)
    add_turn_map(maps, replay, NULL);
  MJ_EACH_IN (const MjCampaignTurn, turn, turns)
    if (mj_turn_has_map(turn_index, turns->len))
      add_turn_map(maps, replay, turn);
  mj_report_add_story(article, campaign, story, maps);
  add_map(article, campaign, replay);
  if (files->len == 0)
    return;
  MjDocNode *section = mj_doc_add_section(article->body, "battles", _("Battles"), NULL);
  MJ_EACH (const MjClashFile, file, files)
    add_battle(section, mj_battle_state(campaign), file);
}
