#include "draft/documents/mj-differences.h"

#include "base/mj-text.h"
#include "draft/documents/mj-renaming.h"
#include "table/mj-table-edit.h"

typedef struct {
  const MjRuleTable *table;
  const MjRuleTable *published;
  GArray *differences;
} Comparison;

static void difference_clear(MjDifference *difference) {
  g_free(difference->title);
  g_free(difference->detail);
}

gboolean mj_table_is_template(const MjRuleTable *published) {
  return mj_table_is_own_game(published) && mj_same(published->id, published->module);
}

static char *describe_figure(const Comparison *both, MjTablePlace place) {
  g_autofree char *was = mj_place_text(both->published, place);
  g_autofree char *is = mj_place_text(both->table, place);
  if (!*was)
    return g_strdup_printf(_("Set to “%s”. It was empty."), is);
  return *is ? g_strdup_printf(_("Changed from “%s” to “%s”."), was, is)
             : g_strdup_printf(_("Emptied. It was “%s”."), was);
}

static char *describe(const Comparison *both, MjDifferenceKind kind, MjTablePlace place) {
  switch (kind) {
  case MJ_DIFFERENCE_FIGURE:
  case MJ_DIFFERENCE_RENAMED:
    return describe_figure(both, place);
  case MJ_DIFFERENCE_CONFIRMED:
    return g_strdup(_("Confirmed by you."));
  case MJ_DIFFERENCE_ADDED:
    return g_strdup(place.row ? _("This row is added.") : _("This column is added."));
  case MJ_DIFFERENCE_REMOVED:
    return g_strdup(place.row ? _("This row is removed.") : _("This column is removed."));
  case MJ_DIFFERENCE_ORDER:
  case MJ_DIFFERENCE_OPTION:
    break;
  }
  return g_strdup(_("The rows are in another order."));
}

static void add(const Comparison *both, MjDifferenceKind kind, MjTablePlace place) {
  const MjRuleTable *holder = kind == MJ_DIFFERENCE_REMOVED ? both->published : both->table;
  MjDifference difference = {kind, place, mj_place_title(holder, place),
                             describe(both, kind, place)};
  g_array_append_val(both->differences, difference);
}

static void compare_columns(const Comparison *both, const MjSheet *sheet, const MjSheet *original) {
  MJ_EACH (const MjColumn, column, sheet->columns) {
    const MjColumn *theirs = mj_sheet_column(original, column->id);
    if (!theirs || !g_str_equal(theirs->label, column->label))
      add(both, theirs ? MJ_DIFFERENCE_RENAMED : MJ_DIFFERENCE_ADDED,
          (MjTablePlace){sheet->id, NULL, column->id});
  }
  MJ_EACH (const MjColumn, column, original->columns)
    if (!mj_sheet_column(sheet, column->id))
      add(both, MJ_DIFFERENCE_REMOVED, (MjTablePlace){sheet->id, NULL, column->id});
}

static void add_edit(const Comparison *both, const MjEdit *edit) {
  MjTablePlace place = {edit->sheet->id, edit->row->id,
                        edit->kind == MJ_EDIT_CELL ? edit->column->id : NULL};
  if (edit->kind == MJ_EDIT_ROW_ADDED)
    add(both, MJ_DIFFERENCE_ADDED, place);
  else if (edit->kind == MJ_EDIT_ROW_REMOVED)
    add(both, MJ_DIFFERENCE_REMOVED, place);
  else if (mj_place_exists(both->published, place))
    add(both, place.column ? MJ_DIFFERENCE_FIGURE : MJ_DIFFERENCE_RENAMED, place);
}

static void find_confirmed(const Comparison *both, const MjSheet *original) {
  MJ_EACH (const MjRow, row, original->rows)
    MJ_EACH_IN (const MjCell, theirs, row->cells) {
      MjTablePlace place = {original->id, row->id, theirs->column};
      const MjCell *cell = mj_place_cell(both->table, place);
      if (theirs->unconfirmed && cell && !cell->unconfirmed &&
          g_str_equal(cell->text, theirs->text))
        add(both, MJ_DIFFERENCE_CONFIRMED, place);
    }
}

static gboolean find_row(const MjSheet *sheet, const char *id, guint *position) {
  return g_ptr_array_find(sheet->rows, mj_sheet_row(sheet, id), position);
}

static gboolean is_in_order(const MjSheet *sheet, const MjSheet *original) {
  guint last = 0;
  MJ_EACH (const MjRow, row, original->rows) {
    guint position = last;
    if (find_row(sheet, row->id, &position) && position < last)
      return FALSE;
    last = position;
  }
  return TRUE;
}

static void compare_options(const Comparison *both) {
  MJ_EACH (const MjOption, option, both->table->options) {
    const char *was = mj_table_option(both->published, option->id)->fallback;
    if (mj_same(was, option->fallback))
      continue;
    MjDifference difference = {MJ_DIFFERENCE_OPTION,
                               {NULL, option->id},
                               g_strdup(mj_tr(option->label)),
                               g_strdup_printf(_("Changed from “%s” to “%s”."),
                                               mj_option_value_label(option, was),
                                               mj_option_value_label(option, option->fallback))};
    g_array_append_val(both->differences, difference);
  }
}

GArray *mj_differences_new(const MjRuleTable *table, const MjRuleTable *published) {
  const Comparison both = {table, published,
                           mj_array_new(sizeof(MjDifference), MJ_FREE_FUNC(difference_clear))};
  if (mj_table_is_template(published))
    return both.differences;
  g_autoptr(GArray) edits = mj_table_edits(table, published);
  MJ_EACH (const MjSheet, sheet, table->sheets) {
    const MjSheet *original = mj_table_sheet(published, sheet->id);
    compare_columns(&both, sheet, original);
    MJ_EACH_IN (const MjEdit, edit, edits)
      if (edit->sheet == sheet)
        add_edit(&both, edit);
    find_confirmed(&both, original);
    if (!is_in_order(sheet, original))
      add(&both, MJ_DIFFERENCE_ORDER, (MjTablePlace){sheet->id});
  }
  compare_options(&both);
  return both.differences;
}

/* The published rows change places among themselves, so added ones stay where they are. */
static void put_back_order(MjSheet *sheet, const MjSheet *original) {
  g_autoptr(GPtrArray) ordered = g_ptr_array_new();
  guint next = 0;
  MJ_EACH (const MjRow, row, original->rows)
    if (mj_sheet_row(sheet, row->id))
      g_ptr_array_add(ordered, mj_sheet_row(sheet, row->id));
  MJ_EACH (const MjRow, row, sheet->rows)
    if (mj_sheet_row(original, row->id))
      sheet->rows->pdata[row_index] = ordered->pdata[next++];
}

static void put_back_column(MjDifferenceKind kind, MjSheet *sheet, const MjSheet *original,
                            const char *id) {
  if (kind == MJ_DIFFERENCE_ADDED) {
    mj_sheet_remove_column(sheet, id, NULL);
  } else {
    const MjColumn *column = mj_sheet_copy_column(sheet, mj_sheet_column(original, id));
    MJ_EACH (MjRow, row, sheet->rows) {
      const char *text = mj_row_text(mj_sheet_row(original, row->id), id);
      mj_row_set(row, column, text ? text : "", NULL);
    }
  }
}

void mj_difference_put_back(const MjDifference *difference, MjRuleTable *table,
                            const MjRuleTable *published) {
  static const MjEditKind EDITS[] = {[MJ_DIFFERENCE_FIGURE] = MJ_EDIT_CELL,
                                     [MJ_DIFFERENCE_CONFIRMED] = MJ_EDIT_CELL,
                                     [MJ_DIFFERENCE_ADDED] = MJ_EDIT_ROW_ADDED,
                                     [MJ_DIFFERENCE_REMOVED] = MJ_EDIT_ROW_REMOVED};
  MjTablePlace place = difference->place;
  MjSheet *sheet = mj_table_sheet(table, place.sheet);
  const MjSheet *original = mj_table_sheet(published, place.sheet);
  if (difference->kind == MJ_DIFFERENCE_OPTION) {
    mj_table_option(table, place.row)->fallback = mj_table_option(published, place.row)->fallback;
  } else if (difference->kind == MJ_DIFFERENCE_ORDER) {
    put_back_order(sheet, original);
  } else if (difference->kind == MJ_DIFFERENCE_RENAMED) {
    mj_place_rename(table, place,
                    place.row ? mj_sheet_row(original, place.row)->label
                              : mj_sheet_column(original, place.column)->label,
                    NULL);
  } else if (!place.row) {
    put_back_column(difference->kind, sheet, original, place.column);
  } else {
    const MjSheet *holder = difference->kind == MJ_DIFFERENCE_REMOVED ? original : sheet;
    mj_table_put_back(table, published,
                      &(MjEdit){sheet, mj_sheet_row(holder, place.row),
                                mj_sheet_column(sheet, place.column),
                                .kind = EDITS[difference->kind]});
  }
}
