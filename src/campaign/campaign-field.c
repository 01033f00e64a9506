/* A battle's field, laid out with the terrain that was diced for it. */
#include "campaign/campaign-private.h"
#include "engine/ground/mj-survey.h"

/* The ground between the armies is two rows of plots. Roads and crossings take whole columns. */
enum { COLUMNS = 7, PLOTS = 2 * COLUMNS, CORNERS = 8 };
static const int LANES[] = {3, 1, 5};

typedef struct {
  MjField *field;
  GRand *random;
  double margin; /* from each side's edge, which is left clear for its army */
  gboolean is_taken[PLOTS];
} Plan;

/* Campaigns name their own pieces, so one is known by a word of its label, in English or in the
 * user's language. Anything else is rough ground. */
static MjGroundKind kind_of(const char *label) {
  static const struct {
    const char *words;
    MjGroundKind kind;
  } KINDS[] = {{"river stream brook", MJ_RIVER},     {"road track lane", MJ_ROAD},
               {"wood woods forest copse", MJ_WOOD}, {"hill hills ridge", MJ_HILL},
               {"marsh bog swamp", MJ_MARSH},        {"lake pond", MJ_LAKE},
               {"village town farm", MJ_TOWN},       {"earthwork wall", MJ_WALL}};
  g_autofree char *words = g_utf8_casefold(label, -1);
  g_auto(GStrv) each = g_strsplit(words, " ", -1);
  for (guint i = 0; each[i]; i++)
    for (gsize k = 0; k < G_N_ELEMENTS(KINDS); k++) {
      g_autofree char *name = g_utf8_casefold(mj_tr(mj_ground_labels[KINDS[k].kind]), -1);
      if (mj_words_have(KINDS[k].words, each[i]) || g_str_equal(name, each[i]))
        return KINDS[k].kind;
    }
  return MJ_ROUGH;
}

/* On whole millimetres, so that a file spells it shortly. */
static void add_point(MjFeature *feature, double x, double y) {
  MjVec point = {floor(x / MJ_MM) * MJ_MM, floor(y / MJ_MM) * MJ_MM};
  g_array_append_val(feature->points, point);
}

static MjFeature *add_piece(const Plan *plan, MjGroundKind kind, const char *label, int width) {
  MjFeature *feature = mj_field_add_feature(plan->field, kind);
  feature->name = g_strdup(label);
  feature->width = width;
  return feature;
}

static double middle_of(const Plan *plan, int column) {
  return plan->field->width * (column + 0.5) / COLUMNS;
}

static int river_width(const Plan *plan) {
  return plan->field->depth / 24;
}

static void add_area(Plan *plan, MjGroundKind kind, const char *label) {
  int plot = g_rand_int_range(plan->random, 0, PLOTS);
  while (plan->is_taken[plot])
    plot = (plot + 1) % PLOTS;
  plan->is_taken[plot] = TRUE;
  double across = plan->field->width / (2.0 * COLUMNS);
  double deep = (plan->field->depth / 2.0 - river_width(plan) - plan->margin) / 2;
  double x = middle_of(plan, plot / 2);
  double y = plot % 2 ? plan->margin + deep : plan->field->depth - plan->margin - deep;
  MjFeature *feature = add_piece(plan, kind, label, kind == MJ_WALL ? river_width(plan) / 4 : 0);
  int step = kind == MJ_WALL ? CORNERS / 2 : 1;
  for (int corner = 0; corner < CORNERS; corner += step) {
    double angle = 2 * G_PI * corner / CORNERS;
    double size = g_rand_double_range(plan->random, 0.85, 1);
    add_point(feature, x + across * size * cos(angle), y + deep * size * sin(angle));
  }
}

static void add_along_lane(const Plan *plan, MjFeature *feature, int lane, double half) {
  add_point(feature, middle_of(plan, LANES[lane]), plan->field->depth / 2.0 - half);
  add_point(feature, middle_of(plan, LANES[lane]), plan->field->depth / 2.0 + half);
}

/* There is one river, however many were thrown: each gives it a crossing, and so does each road. */
static void add_lines(Plan *plan, const char *river, int n_roads, int n_lanes) {
  const MjField *field = plan->field;
  int width = river_width(plan);
  if (river) {
    MjFeature *feature = add_piece(plan, MJ_RIVER, river, width);
    add_point(feature, 0, field->depth / 2.0);
    add_point(feature, field->width, field->depth / 2.0);
  }
  for (int lane = 0; lane < n_lanes; lane++) {
    gsize plot = 2 * (gsize)LANES[lane];
    plan->is_taken[plot] = plan->is_taken[plot + 1] = TRUE;
    if (lane < n_roads)
      add_along_lane(plan, add_piece(plan, MJ_ROAD, NULL, width), lane, field->depth / 2.0);
    if (river)
      add_along_lane(plan, add_piece(plan, MJ_BRIDGE, NULL, 2 * width), lane, width);
  }
}

static void lay_out(Plan *plan, const GPtrArray *labels) {
  const char *river = NULL;
  int n_roads = 0;
  int n_areas = 0;
  MJ_EACH (const char, label, labels) {
    MjGroundKind kind = kind_of(label);
    river = kind == MJ_RIVER && !river ? label : river;
    n_roads += kind == MJ_ROAD;
    n_areas += kind != MJ_ROAD && kind != MJ_RIVER;
  }
  int n_lanes = MIN((int)labels->len - n_areas, (PLOTS - n_areas) / 2);
  add_lines(plan, river, n_roads, MIN(n_lanes, (int)G_N_ELEMENTS(LANES)));
  MJ_EACH (const char, label, labels) {
    MjGroundKind kind = kind_of(label);
    if (kind != MJ_ROAD && kind != MJ_RIVER)
      add_area(plan, kind, label);
  }
}

MjField *campaign_field(const MjState *campaign, const MjClash *clash, guint32 seed) {
  G_STATIC_ASSERT((int)MJ_MAX_TERRAIN_PIECES < (int)PLOTS);
  const MjRuleSystem *system = campaign_battle_system(campaign->rules);
  MjField *field = campaign_open_ground(campaign);
  if (!field)
    return NULL;
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GPtrArray) labels = mj_clash_terrain_pieces(clash);
  g_ptr_array_set_size(labels, MIN((int)labels->len, MJ_MAX_TERRAIN_PIECES));
  field->south = clash->defender->id;
  double deploy = (double)system->ground->deploy * field->scale / MJ_THOUSANDTHS;
  lay_out(&(Plan){field, random, fmin(deploy, field->depth / 3.0) + 2 * MJ_MM}, labels);
  return field;
}
