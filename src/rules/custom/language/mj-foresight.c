/* Each sum is worked out on spans of figures, once for each type and each of its weapons. */
#include "rules/custom/language/mj-foresight.h"

#include "base/mj-text.h"
#include "rules/custom/language/mj-gear.h"
#include "rules/custom/language/mj-lookup.h"
#include "rules/custom/language/own-game-reader.h"

typedef struct {
  int low, high;
  gboolean is_open; /* the table alone does not bound it */
} Span;

static const Span NOUGHT = {0};
static const Span FLAG = {.high = 1};
static const Span OPEN = {.is_open = TRUE};

typedef struct {
  const MjRow *type;
  const MjGear *gear;
  const MjWeapon *weapon; /* or NULL */
  GHashTable *stages;     /* from a stage's MjName to its Span, where this one does the stage */
} Subject;

typedef struct {
  GArray *subjects;
  GHashTable
      *anyones;      /* from a stage's MjName, or a sum of the enemy's, to its Span for them all */
  GHashTable *doers; /* from a stage's MjName to its MjWho */
  MjWho who;         /* of the stage in hand */
  gboolean is_fresh; /* counters stand as the battle begins */
} Seer;

static Span exactly(int number) {
  return (Span){number, number, FALSE};
}

static Span either(Span a, Span b) {
  return (Span){MIN(a.low, b.low), MAX(a.high, b.high), a.is_open || b.is_open};
}

static Span up_to(Span span) {
  return (Span){0, MAX(span.high, 0), span.is_open};
}

static gboolean never_holds(Span span) {
  return !span.is_open && span.high <= 0;
}

static gboolean always_holds(Span span) {
  return !span.is_open && span.low > 0;
}

static GHashTable *spans_new(void) {
  return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

static Span recall(GHashTable *spans, const void *key) {
  const Span *span = g_hash_table_lookup(spans, key);
  return span ? *span : OPEN;
}

static void widen(GHashTable *spans, const void *key, Span span) {
  Span *known = g_hash_table_lookup(spans, key);
  if (known)
    *known = either(*known, span);
  else
    g_hash_table_insert(spans, (void *)key, g_memdup2(&span, sizeof span));
}

/* An operator's extremes are at the ends of its parts, or where a divisor is nearest to 0. */
static Span apply(MjSumKind kind, Span a, Span b) {
  gboolean is_flag =
      (kind >= MJ_SUM_LESS && kind <= MJ_SUM_MORE) || (kind >= MJ_SUM_AND && kind <= MJ_SUM_NOT);
  if (a.is_open || b.is_open)
    return is_flag ? FLAG : OPEN;
  if ((kind == MJ_SUM_EQUAL || kind == MJ_SUM_UNEQUAL) && (a.low < a.high || b.low < b.high))
    return FLAG;
  const int seconds[] = {b.low, b.high, CLAMP(1, b.low, b.high), CLAMP(-1, b.low, b.high)};
  Span span = exactly(mj_sum_apply(kind, a.low, b.low));
  for (gsize i = 0; i < G_N_ELEMENTS(seconds); i++)
    span = either(span, either(exactly(mj_sum_apply(kind, a.low, seconds[i])),
                               exactly(mj_sum_apply(kind, a.high, seconds[i]))));
  return span;
}

static const MjGearFigure *figure_of(const Subject *me, const char *column) {
  const MjGearFigure *figure = me->weapon ? mj_gear_figure(me->weapon->figures, column) : NULL;
  return figure ? figure : mj_gear_figure(me->gear->figures, column);
}

static Span of_counter(const Seer *seer, const Subject *me, const MjRow *row, MjAspect aspect) {
  const char *column = mj_cell_text(row, COL_SIZE);
  const MjGearFigure *figure = column ? mj_gear_figure(me->gear->figures, column) : NULL;
  int size = mj_cell_has(row, COL_STYLE, "flag") ? 1
             : figure                            ? figure->number
                                                 : mj_cell_number(row, COL_MOST);
  gboolean are_stands = mj_cell_has(row, COL_STYLE, "stands");
  int start = are_stands ? size : mj_cell_number(row, COL_START);
  if (aspect == MJ_ASPECT_IN_ALL)
    return exactly(size);
  if (!seer->is_fresh || mj_cell_number(row, COL_LISTED))
    return size ? up_to(exactly(size)) : OPEN;
  return exactly(aspect == (are_stands ? MJ_ASPECT_LOST : MJ_ASPECT_LEFT) ? MAX(size - start, 0)
                                                                          : start);
}

static Span of_stage(const Seer *seer, const Subject *me, const MjSum *sum) {
  gboolean is_mine =
      (MjWho)GPOINTER_TO_INT(g_hash_table_lookup(seer->doers, sum->name)) == seer->who;
  if (sum->aspect == MJ_ASPECT_VALUE)
    return recall(is_mine ? me->stages : seer->anyones, sum->name);
  return sum->aspect == MJ_ASPECT_PASSED || sum->aspect == MJ_ASPECT_FAILED ? FLAG : OPEN;
}

static Span times_of(const MjRow *modifier) {
  return mj_cell(modifier, COL_COUNTER) && !mj_cell(modifier, COL_MOST)
             ? OPEN
             : up_to(exactly(MAX(mj_cell_number(modifier, COL_MOST), 1)));
}

static Span of_word(const Seer *seer, const Subject *me, MjWord word) {
  if (word == MJ_WORD_CARRIED)
    return exactly(me->weapon ? me->weapon->count : 0);
  if (word == MJ_WORD_LOST && seer->is_fresh)
    return NOUGHT;
  return word >= MJ_WORD_ATTACKING && word <= MJ_WORD_BROKEN ? FLAG : OPEN;
}

static Span span_of(Seer *seer, const Subject *me, const MjSum *sum, Span fallback);

static Span of_name(Seer *seer, const Subject *me, const MjSum *sum) {
  const MjName *name = sum->name;
  const MjGearFigure *figure = name->kind == MJ_NAME_FIGURE ? figure_of(me, name->id) : NULL;
  if (sum->aspect == MJ_ASPECT_HAS)
    return name->kind == MJ_NAME_FIGURE ? exactly(figure != NULL) : FLAG;
  switch (name->kind) {
  case MJ_NAME_STAGE:
    return of_stage(seer, me, sum);
  case MJ_NAME_MODIFIER:
    return times_of(name->row);
  case MJ_NAME_STATE:
    return apply(MJ_SUM_MORE, span_of(seer, me, name->sum, OPEN), NOUGHT);
  case MJ_NAME_COUNTER:
    return of_counter(seer, me, name->row, sum->aspect);
  case MJ_NAME_FIGURE:
    return exactly(figure ? figure->number : 0);
  case MJ_NAME_TYPE:
    return exactly(name->row == me->type);
  case MJ_NAME_UPGRADE:
    return FLAG;
  case MJ_NAME_WORD:
    return of_word(seer, me, name->word);
  default:
    return OPEN;
  }
}

static Span of_lookup(const MjLookup *lookup) {
  int count = lookup->headings[0].count * (lookup->two_way ? lookup->headings[1].count : 1);
  Span span = exactly(lookup->cells[0]);
  for (int i = 1; i < count; i++)
    span = either(span, exactly(lookup->cells[i]));
  return span;
}

static Span of_anyone(Seer *seer, const MjSum *sum) {
  if (!g_hash_table_contains(seer->anyones, sum))
    MJ_EACH_IN (const Subject, subject, seer->subjects)
      widen(seer->anyones, sum, span_of(seer, subject, sum, OPEN));
  return recall(seer->anyones, sum);
}

static Span of_choice(Seer *seer, const Subject *me, const MjSum *sum) {
  Span test = span_of(seer, me, sum->parts[0], OPEN);
  Span yes = span_of(seer, me, sum->parts[1], NOUGHT);
  Span no = span_of(seer, me, sum->parts[2], NOUGHT);
  return always_holds(test) ? yes : never_holds(test) ? no : either(yes, no);
}

/* How many units there are is the armies' affair, but noughts add up to nought. */
static Span of_units(Seer *seer, const MjSum *sum) {
  Span each = of_anyone(seer, sum);
  return each.low || each.high ? OPEN : each;
}

static Span span_of(Seer *seer, const Subject *me, const MjSum *sum, Span fallback) {
  if (!sum)
    return fallback;
  switch (sum->kind) {
  case MJ_SUM_NUMBER:
    return exactly(sum->number);
  case MJ_SUM_NAME:
    return of_name(seer, me, sum);
  case MJ_SUM_BRACKETS:
  case MJ_SUM_ALL: /* as when the unit is alone in the order */
    return span_of(seer, me, sum->parts[0], OPEN);
  case MJ_SUM_THEIR:
    return of_anyone(seer, sum->parts[0]);
  case MJ_SUM_COMMAND:
  case MJ_SUM_SIDE:
    return of_units(seer, sum->parts[0]);
  case MJ_SUM_LOOKUP:
    return of_lookup(sum->name->lookup);
  case MJ_SUM_IF:
    return of_choice(seer, me, sum);
  default:
    return apply(sum->kind, span_of(seer, me, sum->parts[0], OPEN),
                 span_of(seer, me, sum->parts[1], NOUGHT));
  }
}

/* Before any modifier, since those may exclude one another. */
static Span dice_of(Seer *seer, const Subject *me, const MjOwnGame *game, const MjStage *stage) {
  const MjRow *per =
      mj_table_row(game->table, MJ_ID(SHEET_COUNTERS), mj_cell_text(stage->row, COL_PER));
  Span dice = span_of(seer, me, stage->dice, exactly(1));
  return per ? apply(MJ_SUM_MULTIPLY, dice, of_counter(seer, me, per, MJ_ASPECT_VALUE)) : dice;
}

static Span answer_of(Seer *seer, const Subject *me, const MjStage *stage, Span dice) {
  if (stage->action == MJ_STAGE_WORK)
    return span_of(seer, me, stage->sum, OPEN);
  if (stage->action != MJ_STAGE_TOTAL || !stage->die)
    return up_to(dice);
  Span faces = {stage->die->faces[0], stage->die->faces[stage->die->sides - 1], FALSE};
  return apply(MJ_SUM_ADD, apply(MJ_SUM_MULTIPLY, dice, faces),
               span_of(seer, me, stage->plus, NOUGHT));
}

static void foresee_stage(Seer *seer, const MjOwnGame *game, const MjOwnCalculator *calculator,
                          const MjStage *stage, GArray *problems) {
  const Subject *worst = NULL;
  int most = mj_stage_most_dice(stage);
  int highest = most;
  seer->who = stage->who;
  g_autoptr(GArray) answers = mj_array_new(sizeof(Span), NULL);
  MJ_EACH_IN (const Subject, me, seer->subjects) {
    gboolean is_barred =
        stage->who == MJ_WHO_FIRST && never_holds(span_of(seer, me, calculator->condition, FLAG));
    gboolean applies = !is_barred && !never_holds(span_of(seer, me, stage->condition, FLAG));
    Span dice = applies && stage->die ? dice_of(seer, me, game, stage) : OPEN;
    Span answer = applies ? answer_of(seer, me, stage, dice) : NOUGHT;
    g_array_append_val(answers, answer);
    if (!dice.is_open && dice.high > highest) {
      highest = dice.high;
      worst = me;
    }
  }
  /* A stage with too many dice is not blamed again for each that follows from it. */
  MJ_EACH_IN (const Subject, me, seer->subjects) {
    Span answer = worst ? OPEN : g_array_index(answers, Span, me_index);
    widen(me->stages, stage->name, answer);
    widen(seer->anyones, stage->name, answer);
  }
  g_hash_table_insert(seer->doers, (MjName *)stage->name, GINT_TO_POINTER(stage->who));
  if (worst)
    mj_problems_add(problems, MJ_SHEET_STAGES, stage->row->id, MJ_ID(COL_DICE),
                    _("For “%s” this can come to %d dice, and the stage can throw %d at most. "
                      "Write min(…, %d) to stop there."),
                    mj_tr(worst->type->label), highest, most, most);
}

static void foresee_breaking(Seer *seer, const MjSum *sum, const char *row, GArray *problems) {
  if (sum && always_holds(of_anyone(seer, sum)))
    mj_problems_add(problems, MJ_ID(SHEET_BREAKING), row, MJ_ID(COL_WHEN), "%s",
                    _("This holds before the first order. A counter begins at 0, unless it has "
                      "“Starts at”."));
}

static void subject_clear(Subject *subject) {
  g_hash_table_unref(subject->stages);
}

void mj_own_game_foresee(const MjOwnGame *game, GArray *problems) {
  g_autoptr(GPtrArray) gears = MJ_LIST_OF(mj_gear_free);
  g_autoptr(GArray) subjects = mj_array_new(sizeof(Subject), MJ_FREE_FUNC(subject_clear));
  g_autoptr(GHashTable) anyones = spans_new();
  g_autoptr(GHashTable) doers = g_hash_table_new(NULL, NULL);
  Seer seer = {subjects, anyones, doers, .is_fresh = TRUE};
  MJ_EACH (const MjRow, type, mj_table_rows(game->table, MJ_SHEET_TYPES)) {
    MjGear *gear = mj_gear_resolve(game->table, type, NULL);
    g_ptr_array_add(gears, gear);
    if (gear->weapons->len == 0)
      g_array_append_vals(subjects, &(Subject){type, gear, NULL, spans_new()}, 1);
    MJ_EACH_IN (const MjWeapon, weapon, gear->weapons)
      g_array_append_vals(subjects, &(Subject){type, gear, weapon, spans_new()}, 1);
  }
  foresee_breaking(&seer, game->command_breaks, "command", problems);
  foresee_breaking(&seer, game->side_breaks, "side", problems);
  g_hash_table_remove_all(anyones);
  seer.is_fresh = FALSE;
  MJ_EACH (const MjOwnCalculator, calculator, game->calculators)
    for (guint i = 0; !calculator->problem && i < calculator->stages->len; i++)
      foresee_stage(&seer, game, calculator, calculator->stages->pdata[i], problems);
}
