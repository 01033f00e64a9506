#include "app/solo/mj-solo-rows.h"

#include "app/library/mj-form-rows.h"

/* The choices of the first row. */
enum { NOTHING, FIRST_SIDE, SECOND_SIDE, COMMANDS };

enum { MOST_COMMANDS = 100 };

struct _MjSoloRows {
  GtkBox parent;
  AdwComboRow *plays, *character;
  GtkWidget *commands, *hits_row;
  GtkSwitch *hides_hits;
  MjSoloSetup setup;
  const char *sides[2];
  GPtrArray *ids;      /* of the commands, interned */
  GPtrArray *switches; /* GtkSwitch: one for each of those, once they have been asked for */
  GPtrArray *titles;   /* of their rows */
  gboolean filling;
};

G_DEFINE_FINAL_TYPE(MjSoloRows, mj_solo_rows, GTK_TYPE_BOX)

static guint changed_signal;

static void on_chosen(MjSoloRows *self);

static void add_command_rows(MjSoloRows *self) {
  for (guint i = self->switches->len; i < self->ids->len; i++) {
    GtkWidget *control = gtk_switch_new();
    GtkWidget *row = mj_control_row_new(self->titles->pdata[i], NULL, control);
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), control);
    mj_set_name(control, self->titles->pdata[i]);
    gtk_switch_set_active(GTK_SWITCH(control),
                          g_hash_table_contains(self->setup.taken, self->ids->pdata[i]));
    g_signal_connect_swapped(control, "notify::active", G_CALLBACK(on_chosen), self);
    gtk_list_box_append(GTK_LIST_BOX(self->commands), row);
    g_ptr_array_add(self->switches, control);
  }
}

static void show_rows(MjSoloRows *self) {
  guint chosen = adw_combo_row_get_selected(self->plays);
  if (chosen == COMMANDS)
    add_command_rows(self);
  gtk_widget_set_visible(self->commands, chosen == COMMANDS);
  gtk_widget_set_visible(GTK_WIDGET(self->character), chosen != NOTHING);
}

static void on_chosen(MjSoloRows *self) {
  guint chosen = adw_combo_row_get_selected(self->plays);
  if (self->filling)
    return;
  show_rows(self);
  g_hash_table_remove_all(self->setup.taken);
  if (chosen == FIRST_SIDE || chosen == SECOND_SIDE)
    g_hash_table_add(self->setup.taken, (char *)self->sides[chosen - FIRST_SIDE]);
  MJ_EACH (GtkSwitch, control, self->switches)
    if (chosen == COMMANDS && gtk_switch_get_active(control))
      g_hash_table_add(self->setup.taken, self->ids->pdata[control_index]);
  self->setup.character = (MjCharacter)adw_combo_row_get_selected(self->character);
  self->setup.hides_hits = gtk_switch_get_active(self->hides_hits);
  g_signal_emit(self, changed_signal, 0);
}

static guint choice_for(MjSoloRows *self) {
  guint count = g_hash_table_size(self->setup.taken);
  for (guint i = 0; i < 2; i++)
    if (count == 1 && g_hash_table_contains(self->setup.taken, self->sides[i]))
      return FIRST_SIDE + i;
  return count ? COMMANDS : NOTHING;
}

void mj_solo_rows_show(MjSoloRows *self, const MjState *state) {
  self->filling = TRUE;
  mj_solo_setup_clear(&self->setup);
  self->setup = mj_solo_setup_of(state);
  mj_remove_children(self->commands);
  g_ptr_array_set_size(self->switches, 0);
  g_ptr_array_set_size(self->ids, 0);
  g_ptr_array_set_size(self->titles, 0);
  GtkStringList *labels = gtk_string_list_new((const char *[]){_("Neither side"), NULL});
  MJ_EACH (const MjPiece, side, state->sides) {
    self->sides[side_index] = side->id;
    gtk_string_list_append(labels, mj_tr(mj_name(side)));
  }
  gtk_string_list_append(labels, _("Chosen commands"));
  guint chosen = choice_for(self);
  for (guint i = 0; i < MIN(state->commands->len, MOST_COMMANDS); i++) {
    const MjPiece *command = state->commands->pdata[i];
    g_ptr_array_add(self->ids, (char *)command->id);
    g_ptr_array_add(self->titles, g_strdup_printf(_("%s: %s"), mj_tr(mj_name(command->side)),
                                                  mj_tr(mj_name(command))));
    if (mj_is_opponents(command))
      g_hash_table_add(self->setup.taken, (char *)command->id);
  }
  mj_combo_row_fill(self->plays, labels, chosen);
  adw_combo_row_set_selected(self->character, self->setup.character);
  gtk_switch_set_active(self->hides_hits, self->setup.hides_hits);
  gtk_widget_set_visible(self->hits_row, mj_can_hide_hits(state));
  show_rows(self);
  self->filling = FALSE;
}

const MjSoloSetup *mj_solo_rows_setup(MjSoloRows *self) {
  return &self->setup;
}

const char *mj_solo_rows_own_side(MjSoloRows *self) {
  guint chosen = adw_combo_row_get_selected(self->plays);
  return chosen == FIRST_SIDE || chosen == SECOND_SIDE ? self->sides[chosen == FIRST_SIDE] : NULL;
}

static void mj_solo_rows_dispose(GObject *object) {
  MJ_SOLO_ROWS(object)->filling = TRUE; /* controls signal as they go */
  G_OBJECT_CLASS(mj_solo_rows_parent_class)->dispose(object);
}

static void mj_solo_rows_finalize(GObject *object) {
  MjSoloRows *self = MJ_SOLO_ROWS(object);
  mj_solo_setup_clear(&self->setup);
  g_ptr_array_unref(self->ids);
  g_ptr_array_unref(self->switches);
  g_ptr_array_unref(self->titles);
  G_OBJECT_CLASS(mj_solo_rows_parent_class)->finalize(object);
}

static void mj_solo_rows_class_init(MjSoloRowsClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_solo_rows_dispose;
  G_OBJECT_CLASS(class)->finalize = mj_solo_rows_finalize;
  changed_signal = g_signal_new("changed", MJ_TYPE_SOLO_ROWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("solo/solo-rows"));
  gtk_widget_class_bind_template_child(widget, MjSoloRows, plays);
  gtk_widget_class_bind_template_child(widget, MjSoloRows, character);
  gtk_widget_class_bind_template_child(widget, MjSoloRows, commands);
  gtk_widget_class_bind_template_child(widget, MjSoloRows, hits_row);
  gtk_widget_class_bind_template_child(widget, MjSoloRows, hides_hits);
  gtk_widget_class_bind_template_callback(widget, on_chosen);
}

static void mj_solo_rows_init(MjSoloRows *self) {
  self->filling = TRUE;
  self->setup = mj_solo_setup_of(NULL);
  self->ids = g_ptr_array_new();
  self->switches = g_ptr_array_new();
  self->titles = MJ_LIST_OF(g_free);
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkStringList *labels = gtk_string_list_new(NULL);
  for (const MjChoice *character = mj_characters; character->id; character++)
    gtk_string_list_append(labels, _(character->label));
  mj_combo_row_fill(self->character, labels, MJ_STEADY);
}
