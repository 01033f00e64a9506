/* The counters that the table gives to units. */
#include "rules/custom/custom-private.h"
#include "rules/shared/mj-by-hand.h"

enum { MOST_CAPS = 99 };

static const MjRow *row_of(const MjState *state, const MjCounterSpec *counter) {
  return mj_sheet_row(mj_sheet(state->rules, SHEET_COUNTERS), counter->id);
}

static const MjVariable *size_counter(const char *id) {
  g_autofree char *size = g_strconcat(id, SIZE_SUFFIX, NULL);
  return mj_variable(size);
}

static gboolean is_sized(const MjCounterSpec *counter) {
  return counter->style == MJ_COUNTER_BOXES || counter->style == MJ_COUNTER_STANDS;
}

int custom_size(const MjState *state, const MjCounterSpec *counter, const MjPiece *unit) {
  const MjRow *row = row_of(state, counter);
  const char *column = unit->kind == MJ_PIECE_UNIT ? mj_cell_text(row, COL_SIZE) : NULL;
  const MjGearFigure *figure =
      column ? mj_gear_figure(custom_gear(state, unit)->figures, column) : NULL;
  int size = is_sized(counter) ? mj_get(unit, size_counter(counter->id)) : 0;
  if (counter->style == MJ_COUNTER_FLAG)
    return 1;
  if (size == 0)
    size = figure ? figure->number : mj_cell_number(row, COL_MOST);
  return CLAMP(size, 0, counter->max);
}

static gboolean fit(const MjState *state, const MjCounterSpec *counter, const MjPiece *unit,
                    MjBoxes *boxes) {
  boxes->count = custom_size(state, counter, unit);
  boxes->last_is_fatal = mj_cell_number(row_of(state, counter), COL_FATAL);
  return boxes->count > 0 || !is_sized(counter);
}

static MjCounterSpec spec_of(const MjRow *row) {
  MjCounterSpec counter = {mj_variable(row->id), row->label, MJ_PIECE_UNIT, .max = MJ_MAX_BOXES,
                           .fit = fit};
  counter.on = says(row, COL_KEPT_ON, "side")      ? MJ_PIECE_SIDE
               : says(row, COL_KEPT_ON, "command") ? MJ_PIECE_COMMAND
                                                   : MJ_PIECE_UNIT;
  counter.flags = mj_cell_number(row, COL_LISTED) ? MJ_COUNTER_TRAIT : 0;
  if (says(row, COL_STYLE, "boxes")) {
    counter.style = MJ_COUNTER_BOXES;
  } else if (says(row, COL_STYLE, "stands")) {
    counter.style = MJ_COUNTER_STANDS;
  } else if (says(row, COL_STYLE, "caps")) {
    counter.style = MJ_COUNTER_CAPS;
    counter.max = MOST_CAPS;
  } else {
    counter.style = says(row, COL_STYLE, "flag") ? MJ_COUNTER_FLAG : MJ_COUNTER_FIGURE;
    counter.max = MJ_MAX_FIGURE;
  }
  return counter;
}

void custom_declare_counters(MjLoadedRules *rules) {
  MJ_EACH (const MjRow, row, mj_rows(rules, SHEET_COUNTERS)) {
    MjCounterSpec counter = spec_of(row);
    if (!custom_is_usable(rules, SHEET_COUNTERS, row) || g_str_has_suffix(row->id, SIZE_SUFFIX) ||
        (is_sized(&counter) && counter.on != MJ_PIECE_UNIT))
      continue;
    mj_declare_counter(rules, &counter);
    if (!is_sized(&counter))
      continue;
    /* Translators: the size of a row of boxes or stands, as in "Hits in all". */
    g_autoptr(MjText) label = MJ_T("%s in all", row->label);
    mj_declare_counter(rules,
                       &(MjCounterSpec){size_counter(row->id), mj_phrase(label), MJ_PIECE_UNIT,
                                        .flags = MJ_COUNTER_TRAIT, .max = MJ_MAX_BOXES});
  }
}

static gboolean is_ours(const MjState *state, const MjCounterSpec *counter, const MjPiece *unit) {
  return counter && counter->fit && mj_counter_is_on(counter, state, unit);
}

const MjPiece *custom_holder(const MjPiece *unit, const MjCounterSpec *counter) {
  return counter->on == MJ_PIECE_SIDE      ? unit->side
         : counter->on == MJ_PIECE_COMMAND ? unit->command
                                           : unit;
}

static const MjCounterSpec *counter_called(const MjState *state, const MjPiece *unit,
                                           const char *id) {
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters)
    if (counter->fit && mj_same(counter->id, id) &&
        is_ours(state, counter, custom_holder(unit, counter)))
      return counter;
  return NULL;
}

const MjCounterSpec *custom_counter(const MjState *state, const MjPiece *unit, const char *ids) {
  if (!ids || mj_is_id(ids))
    return counter_called(state, unit, ids);
  g_auto(GStrv) words = mj_words_split(ids);
  const MjCounterSpec *counter = NULL;
  for (guint i = 0; words[i] && !counter; i++)
    counter = counter_called(state, unit, words[i]);
  return counter;
}

gboolean custom_is_fatal(const MjState *state, const MjCounterSpec *counter, const MjPiece *unit) {
  return counter->on == MJ_PIECE_UNIT && is_ours(state, counter, unit) &&
         mj_cell_number(row_of(state, counter), COL_FATAL);
}

static gboolean is_spent(const MjState *state, const MjPiece *unit) {
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters) {
    if (!custom_is_fatal(state, counter, unit))
      continue;
    int size = custom_size(state, counter, unit);
    int value = mj_get(unit, counter->variable);
    if (counter->style == MJ_COUNTER_STANDS ? value <= 0 : size > 0 && value >= size)
      return TRUE;
  }
  return FALSE;
}

int custom_start(const MjState *state, const MjCounterSpec *counter, const MjPiece *piece) {
  int size = custom_size(state, counter, piece);
  if (is_sized(counter) || counter->style == MJ_COUNTER_FLAG)
    return counter->style == MJ_COUNTER_STANDS ? size : 0;
  return MIN(mj_cell_number(row_of(state, counter), COL_START), size ? size : counter->max);
}

/* An army list may give a unit its own number of stands, which is then its full strength. */
void custom_set_up_counters(MjRun *run, const MjPiece *piece) {
  MJ_EACH_IN (const MjCounterSpec, counter, run->state->rules->counters) {
    if (!counter->fit || counter->on != piece->kind)
      continue;
    int given = mj_get(piece, counter->variable);
    int start = given ? 0 : custom_start(run->state, counter, piece);
    if (start)
      mj_set(run, piece, counter->variable, start);
    else if (given && counter->style == MJ_COUNTER_STANDS &&
             mj_get(piece, size_counter(counter->id)) == 0)
      mj_set(run, piece, size_counter(counter->id), given);
  }
}

/* Fights see to their own losses; this follows a figure that is set by hand. */
void custom_settle_unit(MjRun *run, const MjPiece *unit) {
  const MjState *state = run->state;
  gboolean vital = FALSE;
  if (!run->order || !mj_order_names(run->order, MJ_FACT_OF_PIECE, unit))
    return;
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters) {
    gboolean marked = mj_order_word(run->order, mj_fact_key(counter->id)) != NULL;
    gboolean resized =
        mj_order_word(run->order, mj_fact_key(MJ_ID(size_counter(counter->id)))) != NULL;
    if (!is_ours(state, counter, unit) || (!marked && !resized))
      continue;
    vital |= custom_is_fatal(state, counter, unit);
    int size = custom_size(state, counter, unit);
    int value = mj_get(unit, counter->variable);
    if (counter->style == MJ_COUNTER_STANDS && !marked)
      mj_set(run, unit, counter->variable, value && value < size ? value : size);
    else if (counter->style == MJ_COUNTER_BOXES)
      mj_set(run, unit, counter->variable, MIN(value, size));
  }
  if (!vital || mj_is_set_by_hand(run, unit, MJ_STATUS))
    return;
  if (is_spent(state, unit) && !mj_is_lost(unit)) {
    mj_lose(run, unit, MJ_STATUS_ELIMINATED);
  } else if (!is_spent(state, unit) && unit->status == MJ_STATUS_ELIMINATED) {
    mj_set_status(run, unit, MJ_STATUS_ACTIVE);
    mj_say(run, MJ_LINE_EVENT, MJ_T("%s is back in the game.", unit->id));
  }
}

void custom_clear_counters(MjRun *run, const GPtrArray *pieces, const char *when) {
  MJ_EACH_IN (const MjCounterSpec, counter, run->state->rules->counters) {
    if (!counter->fit || !says(row_of(run->state, counter), COL_CLEARS, when))
      continue;
    g_autoptr(GPtrArray) cleared = g_ptr_array_new();
    MJ_EACH (MjPiece, unit, pieces) {
      if (unit->kind != counter->on)
        continue;
      int fresh = custom_start(run->state, counter, unit);
      if (!mj_is_lost(unit) && mj_get(unit, counter->variable) != fresh) {
        mj_set(run, unit, counter->variable, fresh);
        g_ptr_array_add(cleared, unit);
      }
    }
    if (cleared->len)
      mj_say(run, MJ_LINE_ACTION,
             MJ_T("Clear “%s” from %s.", counter->label, mj_list(run, cleared)));
  }
}
