#include "app/armies/mj-army-row.h"

#include "base/mj-text.h"
#include "draft/documents/mj-army-edit.h"
#include "draft/library/mj-army-shelf.h"
#include "engine/state/mj-fact.h"
#include "rules/custom/language/mj-gear-summary.h"

struct _MjArmyRow {
  GtkBox parent;
  GtkLabel *number, *title, *details, *count;
  MjPieceKind kind;
  char *name;
};

G_DEFINE_FINAL_TYPE(MjArmyRow, mj_army_row, GTK_TYPE_BOX)

static const char *value_label(const MjLoadedRules *rules, const MjCounterSpec *counter,
                               MjValue value) {
  const char *word = mj_value_to_word(value);
  const MjRow *row = counter->sheet ? mj_table_row(rules->table, counter->sheet, word) : NULL;
  return mj_tr(row ? row->label : mj_choice_label(counter->choices, word));
}

static char *details_of(const MjPiece *piece, const MjLoadedRules *rules) {
  GString *out = g_string_new(NULL);
  const MjRow *type = rules ? mj_table_row(rules->table, MJ_SHEET_TYPES, piece->type) : NULL;
  if (type && piece->name)
    g_string_append(out, mj_tr(type->label));
  else if (piece->type && !type)
    g_string_printf(out, _("Unknown type “%s”"), piece->type);
  g_autofree char *gear = type ? mj_gear_summary(rules->table, piece) : NULL;
  mj_append_part(out, " · ", gear);
  MJ_EACH_IN (const MjSlot, slot, piece->slots) {
    const MjCounterSpec *counter = rules ? mj_rules_counter(rules, piece->kind, slot->name) : NULL;
    if (!counter || counter->style == MJ_COUNTER_TEXT || mj_same(slot->name, MJ_ID(MJ_STATUS)) ||
        !mj_get_word(piece, mj_variable(slot->name)))
      continue;
    mj_append_part(out, " · ", mj_tr(counter->label));
    if (counter->style != MJ_COUNTER_FLAG)
      g_string_append_printf(out, " %s", value_label(rules, counter, slot->value));
  }
  mj_append_part(out, " · ", piece->leader);
  mj_append_part(out, " · ", piece->note);
  return g_strdelimit(g_string_free(out, FALSE), "\n\t", ' ');
}

/* How many units it has, and what they cost. */
static char *size_of(const MjArmy *army, const MjPiece *piece, const MjRuleTable *table) {
  g_autoptr(GPtrArray) alone = g_ptr_array_new();
  g_ptr_array_add(alone, (MjPiece *)piece);
  gboolean is_unit = piece->kind == MJ_PIECE_UNIT;
  g_autofree char *count =
      is_unit ? NULL : mj_count_units(piece->units ? piece->units->len : mj_army_n_units(army));
  g_autofree char *points =
      piece->kind == MJ_PIECE_SIDE
          ? mj_army_points_text(army, table)
          : mj_points_text(mj_units_points(table, is_unit ? alone : piece->units));
  GString *out = g_string_new(count);
  mj_append_part(out, " · ", points);
  return g_string_free(out, FALSE);
}

/* The list's own widget round this one is what has the focus and the padding. Newer GTK supplies it
 * only after the row has been filled. */
static void dress_parent(MjArmyRow *self) {
  GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));
  if (!parent || !self->name)
    return;
  mj_set_name(parent, self->name);
  mj_set_class(parent, "army-side", self->kind == MJ_PIECE_SIDE);
  mj_set_class(parent, "army-command", self->kind == MJ_PIECE_COMMAND);
}

void mj_army_row_show(MjArmyRow *self, const MjArmy *army, const MjPiece *piece, guint number,
                      const MjLoadedRules *rules) {
  gboolean is_unit = piece->kind == MJ_PIECE_UNIT;
  g_autofree char *title = mj_army_piece_title(army, piece, rules ? rules->table : NULL);
  g_autofree char *details = details_of(piece, rules);
  g_autofree char *place = is_unit ? g_strdup_printf("%u", number) : NULL;
  g_autofree char *count = size_of(army, piece, rules ? rules->table : NULL);
  GString *name = g_string_new(place);
  mj_append_part(name, ", ", title);
  mj_append_part(name, ", ", details);
  mj_append_part(name, ", ", count);
  mj_label_show(self->number, place);
  mj_label_show(self->title, title);
  mj_label_show(self->details, details);
  mj_label_show(self->count, count);
  g_free(self->name);
  self->name = g_string_free(name, FALSE);
  self->kind = piece->kind;
  dress_parent(self);
}

static void mj_army_row_finalize(GObject *object) {
  g_free(MJ_ARMY_ROW(object)->name);
  G_OBJECT_CLASS(mj_army_row_parent_class)->finalize(object);
}

static void mj_army_row_class_init(MjArmyRowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_army_row_finalize;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("armies/army-row"));
  gtk_widget_class_bind_template_child(widget, MjArmyRow, number);
  gtk_widget_class_bind_template_child(widget, MjArmyRow, title);
  gtk_widget_class_bind_template_child(widget, MjArmyRow, details);
  gtk_widget_class_bind_template_child(widget, MjArmyRow, count);
}

static void mj_army_row_init(MjArmyRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self, "notify::parent", G_CALLBACK(dress_parent), NULL);
}
