#include "campaign/mj-campaign.h"

#include "base/mj-text.h"

const char *const mj_terrain_look_names[] = {"open",  "fields",    "woods", "hills",
                                             "marsh", "river",     "town",  "castle",
                                             "port",  "mountains", "sea",   NULL};
const char *const mj_carry_names[] = {"nothing", "losses", "hits", NULL};

static void terrain_free(MjTerrain *terrain) {
  g_free(terrain->label);
  g_ptr_array_unref(terrain->faces);
  g_free(terrain);
}

static void square_free(MjSquare *square) {
  g_free(square->name);
  g_free(square);
}

G_DEFINE_FINAL_TYPE(MjCampaign, mj_campaign, G_TYPE_OBJECT)

static void mj_campaign_finalize(GObject *object) {
  MjCampaign *campaign = MJ_CAMPAIGN(object);
  g_ptr_array_unref(campaign->squares);
  g_ptr_array_unref(campaign->terrains);
  g_ptr_array_unref(campaign->supplied);
  g_free(campaign->deployment);
  G_OBJECT_CLASS(mj_campaign_parent_class)->finalize(object);
}

static void mj_campaign_class_init(MjCampaignClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_campaign_finalize;
}

static void mj_campaign_init(MjCampaign *campaign) {
  campaign->terrains = MJ_LIST_OF(terrain_free);
  campaign->squares = MJ_LIST_OF(square_free);
  campaign->supplied = g_ptr_array_new();
}

MjCampaign *mj_campaign_new(void) {
  return g_object_new(MJ_TYPE_CAMPAIGN, NULL);
}

MjTerrain *mj_campaign_add_terrain(MjCampaign *campaign, const char *id, const char *label) {
  MjTerrain *terrain = g_new(MjTerrain, 1);
  *terrain = (MjTerrain){g_intern_string(id), g_strdup(label), .faces = MJ_LIST_OF(g_free)};
  g_ptr_array_add(campaign->terrains, terrain);
  return terrain;
}

const MjTerrain *mj_campaign_terrain(const MjCampaign *campaign, const char *id) {
  MJ_EACH (const MjTerrain, terrain, campaign->terrains)
    if (mj_same(terrain->id, id))
      return terrain;
  return NULL;
}

void mj_campaign_resize(MjCampaign *campaign, int columns, int rows) {
  GPtrArray *squares = MJ_LIST_OF(square_free);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++) {
      g_autofree char *id = g_strdup_printf("%c%d", 'a' + column, row + 1);
      const MjSquare *old = mj_square_at(campaign, column, row);
      MjSquare *square = g_new(MjSquare, 1);
      *square =
          old ? *old
              : (MjSquare){g_intern_string(id), column, row, NULL, campaign->terrains->pdata[0]};
      square->name = g_strdup(square->name);
      g_ptr_array_add(squares, square);
    }
  g_ptr_array_unref(campaign->squares);
  campaign->squares = squares;
  campaign->columns = columns;
  campaign->rows = rows;
}

MjSquare *mj_square_at(const MjCampaign *campaign, int column, int row) {
  if (column < 0 || row < 0 || column >= campaign->columns || row >= campaign->rows)
    return NULL;
  return campaign->squares->pdata[row * campaign->columns + column];
}

/* "St Valéry" can be typed as st-valery. */
static char *fold(const char *name) {
  g_autofree char *lower = g_utf8_casefold(name, -1);
  g_autofree char *apart = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new(NULL);
  for (const char *at = apart; at && *at; at = g_utf8_next_char(at))
    if (g_unichar_isalnum(g_utf8_get_char(at)))
      g_string_append_unichar(folded, g_utf8_get_char(at));
  return g_string_free(folded, FALSE);
}

static gboolean is_called(const MjSquare *square, const char *folded) {
  g_autofree char *written = fold(square->name);
  g_autofree char *shown = fold(mj_tr(square->name));
  return g_str_equal(written, folded) || g_str_equal(shown, folded);
}

MjSquare *mj_square_find(const MjCampaign *campaign, const char *text) {
  int row = 0;
  if (!text || !*text)
    return NULL;
  MjSquare *found = mj_parse_number(text + 1, &row)
                        ? mj_square_at(campaign, g_ascii_tolower(*text) - 'a', row - 1)
                        : NULL;
  if (found)
    return found;
  g_autofree char *folded = fold(text);
  MJ_EACH (MjSquare, square, campaign->squares)
    if (square->name && is_called(square, folded)) {
      if (found) /* a name that two squares share names neither */
        return NULL;
      found = square;
    }
  return found;
}

const char *mj_square_name(const MjSquare *square) {
  return square->name ? square->name : square->id;
}

int mj_square_distance(const MjCampaign *campaign, const MjSquare *a, const MjSquare *b) {
  int across = ABS(a->column - b->column);
  int down = ABS(a->row - b->row);
  return campaign->diagonal ? MAX(across, down) : across + down;
}
