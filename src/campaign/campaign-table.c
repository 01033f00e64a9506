/* The players' own table, bases and tape measure, on which every battle is laid out. */
#include "campaign/campaign-private.h"
#include "engine/ground/mj-survey.h"
#include "field/mj-table-size.h"

enum { LEAST_BASES = 4 }; /* along each side of the table */

/* Whatever is 0 is as the rules have it. */
typedef struct {
  MjUnit unit;
  int base_width, width, depth;
} Table;

static Table table_of(const MjState *state) {
  MjUnit unit = 0;
  if (mj_get_word(state->game, TABLE_UNIT))
    mj_parse_tape_unit(mj_get_word(state->game, TABLE_UNIT), &unit, NULL);
  return (Table){unit, mj_get(state->game, TABLE_BASE), mj_get(state->game, TABLE_WIDTH),
                 mj_get(state->game, TABLE_DEPTH)};
}

static int frontage_of(const MjState *state) {
  return mj_usual_frontage(campaign_battle_system(state->rules)->ground, state->rules->scenario);
}

static int scaled(double length, int thousandths) {
  return (int)fmin(round(length * thousandths / MJ_THOUSANDTHS), G_MAXINT);
}

static MjField *field_on(const MjState *state, Table table, GError **error) {
  g_autoptr(MjField) field =
      mj_usual_field(campaign_battle_system(state->rules), state->rules->scenario->table);
  if (table.unit)
    field->unit = table.unit;
  if (table.base_width)
    field->scale = scaled(table.base_width * 1e6 / frontage_of(state), 1);
  /* Otherwise the error is to be about the bases, and not the table. */
  if (field->scale >= MJ_LEAST_SCALE && field->scale <= MJ_MOST_SCALE) {
    field->width = table.width ? table.width : scaled(field->width, field->scale);
    field->depth = table.depth ? table.depth : scaled(field->depth, field->scale);
  }
  if (!mj_field_check_size(field, error))
    return NULL;
  if (table.width &&
      MIN(field->width, field->depth) / LEAST_BASES < scaled(frontage_of(state), field->scale)) {
    mj_fail(error, MJ_ERROR_NONSENSE,
            _("That table is too small for these bases and this layout."));
    return NULL;
  }
  return g_steal_pointer(&field);
}

MjField *campaign_open_ground(const MjState *state) {
  return campaign_battle_system(state->rules)->ground ? field_on(state, table_of(state), NULL)
                                                      : NULL;
}

/* What is not given stays as it was. */
static void set_table(MjRun *run) {
  const char *base = mj_fact_word(run, FACT_BASE);
  const char *size = mj_fact_word(run, FACT_SIZE);
  const char *unit = mj_fact_word(run, FACT_UNIT);
  g_autoptr(GError) error = NULL;
  g_autoptr(MjField) field = NULL;
  Table table = table_of(run->state);
  if (unit)
    mj_parse_tape_unit(unit, &table.unit, NULL);
  MjUnit bare = table.unit ? table.unit : campaign_battle_system(run->state->rules)->ground->unit;
  if ((base && !mj_parse_base_width(base, bare, &table.base_width, &error)) ||
      (size && !mj_parse_table_size(size, bare, &table.width, &table.depth, &error)) ||
      !(field = field_on(run->state, table, &error))) {
    mj_refuse(run, mj_text_label(error->message));
    return;
  }
  g_autofree char *width = mj_field_show_length(field, field->width);
  g_autofree char *depth = mj_field_show_length(field, field->depth);
  g_autofree char *frontage =
      mj_field_show_length(field, scaled(frontage_of(run->state), field->scale));
  mj_title(run, MJ_T("Battles are set up on a table %s by %s, with bases %s wide", width, depth,
                     frontage));
  if (unit)
    mj_set_word(run, run->state->game, TABLE_UNIT, unit);
  mj_set(run, run->state->game, TABLE_BASE, table.base_width);
  mj_set(run, run->state->game, TABLE_WIDTH, table.width);
  mj_set(run, run->state->game, TABLE_DEPTH, table.depth);
}

static const MjOrderSpec TABLE = {
    "table",
    N_("Set up the table"),
    N_("Give your own base width, table size and unit of length to the battles to come."),
    set_table,
    (const MjFactSpec[]){{"base", N_("Base width"), MJ_FACT_TEXT},
                         {"size", N_("Table size"), MJ_FACT_TEXT},
                         {"unit", N_("Unit of length"), MJ_FACT_CHOICE,
                          .choices = (const MjChoice[]){{"in", N_("Inches")},
                                                        {"cm", N_("Centimetres")},
                                                        {"mm", N_("Millimetres")},
                                                        {0}}},
                         {0}},
    .applies = never, /* it is offered when a battle is due */
};

void campaign_declare_table(MjLoadedRules *rules) {
  if (campaign_battle_system(rules)->ground)
    mj_declare_order(rules, &TABLE);
}
