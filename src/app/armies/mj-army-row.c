#include "mj-army-row.h"

#include "mj-army-edit.h"
#include "mj-army-widgets.h"
#include "mj-fact.h"
#include "mj-text.h"

struct _MjArmyRow {
  GtkListBoxRow parent;
  GtkLabel *number, *title, *details, *count;
};

G_DEFINE_FINAL_TYPE(MjArmyRow, mj_army_row, GTK_TYPE_LIST_BOX_ROW)

static const char *value_label(const MjRules *rules, const MjCounterSpec *counter, MjValue value) {
  const char *word = mj_value_to_word(value);
  const MjRow *row = counter->sheet ? mj_table_row(rules->table, counter->sheet, word) : NULL;
  return mj_tr(row ? row->label : mj_choice_label(counter->choices, word));
}

static char *details_of(const MjPiece *piece, const MjRules *rules) {
  GString *out = g_string_new(NULL);
  const MjRow *type = rules ? mj_table_row(rules->table, MJ_SHEET_TYPES, piece->type) : NULL;
  if (type && piece->name)
    g_string_append(out, mj_tr(type->label));
  else if (piece->type && !type)
    g_string_printf(out, _("Unknown type “%s”"), piece->type);
  MJ_EACH_IN (const MjSlot, slot, piece->slots) {
    const MjCounterSpec *counter = rules ? mj_rules_counter(rules, piece->kind, slot->name) : NULL;
    if (!counter || mj_same(slot->name, MJ_STATUS) || !mj_get_word(piece, slot->name))
      continue;
    mj_append_part(out, " · ", mj_tr(counter->label));
    if (counter->style != MJ_COUNTER_FLAG)
      g_string_append_printf(out, " %s", value_label(rules, counter, slot->value));
  }
  mj_append_part(out, " · ", piece->leader);
  mj_append_part(out, " · ", piece->note);
  return g_strdelimit(g_string_free(out, FALSE), "\n\t", ' ');
}

void mj_army_row_show(MjArmyRow *self, const MjArmy *army, const MjPiece *piece, guint number,
                      const MjRules *rules) {
  gboolean is_unit = piece->kind == MJ_PIECE_UNIT;
  g_autofree char *title = mj_army_piece_title(army, piece, rules ? rules->table : NULL);
  g_autofree char *details = details_of(piece, rules);
  g_autofree char *place = is_unit ? g_strdup_printf("%u", number) : NULL;
  g_autofree char *count =
      is_unit ? NULL : mj_count_units(piece->units ? piece->units->len : mj_army_n_units(army));
  g_autoptr(GString) name = g_string_new(place);
  mj_append_part(name, ", ", title);
  mj_append_part(name, ", ", details);
  mj_append_part(name, ", ", count);
  mj_label_show(self->number, place);
  mj_label_show(self->title, title);
  mj_label_show(self->details, details);
  mj_label_show(self->count, count);
  mj_set_name(GTK_WIDGET(self), name->str);
  mj_set_class(GTK_WIDGET(self), "army-side", piece->kind == MJ_PIECE_SIDE);
  mj_set_class(GTK_WIDGET(self), "army-command", piece->kind == MJ_PIECE_COMMAND);
}

static void mj_army_row_class_init(MjArmyRowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("army-row"));
  gtk_widget_class_bind_template_child(widget, MjArmyRow, number);
  gtk_widget_class_bind_template_child(widget, MjArmyRow, title);
  gtk_widget_class_bind_template_child(widget, MjArmyRow, details);
  gtk_widget_class_bind_template_child(widget, MjArmyRow, count);
}

static void mj_army_row_init(MjArmyRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
