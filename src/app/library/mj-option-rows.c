#include "app/library/mj-option-rows.h"

#include "app/library/mj-form-rows.h"

typedef struct {
  MjScenario *scenario;
  const MjOption *option;
  void (*changed)(GtkWidget *owner);
  GtkWidget *owner;
} Binding;

static void on_changed(GObject *control, GParamSpec *spec G_GNUC_UNUSED, const Binding *binding) {
  const char *value = NULL;
  if (GTK_IS_SWITCH(control))
    value = gtk_switch_get_active(GTK_SWITCH(control)) ? "yes" : "no";
  else if (GTK_IS_SPIN_BUTTON(control))
    value = mj_value_to_word(
        (MjValue){.number = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control))});
  else if (adw_combo_row_get_selected(ADW_COMBO_ROW(control)) < binding->option->choices->len)
    value = g_array_index(binding->option->choices, MjChoice,
                          adw_combo_row_get_selected(ADW_COMBO_ROW(control)))
                .id;
  if (value && mj_scenario_set_option(binding->scenario, binding->option->id, value, NULL))
    binding->changed(binding->owner);
}

static void binding_free(void *binding, GClosure *closure G_GNUC_UNUSED) {
  g_free(binding);
}

static GtkWidget *choice_row_new(const MjOption *option, const char *value) {
  GtkWidget *row = adw_combo_row_new();
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  /* In a narrow column the row's own label for the choice would shrink to "…". */
  static const MjLabelWidth WIDTH = {.least = 10, .most = 24};
  g_autoptr(GtkListItemFactory) chosen = mj_label_factory_new(&WIDTH);
  adw_combo_row_set_list_factory(ADW_COMBO_ROW(row), adw_combo_row_get_factory(ADW_COMBO_ROW(row)));
  adw_combo_row_set_factory(ADW_COMBO_ROW(row), chosen);
  adw_combo_row_set_model(ADW_COMBO_ROW(row), G_LIST_MODEL(labels));
  MJ_EACH_IN (const MjChoice, choice, option->choices) {
    gtk_string_list_append(labels, mj_tr(choice->label));
    if (mj_same(choice->id, value))
      adw_combo_row_set_selected(ADW_COMBO_ROW(row), choice_index);
  }
  return row;
}

static GtkWidget *row_new(const Binding *binding) {
  const MjOption *option = binding->option;
  const char *value = mj_scenario_option(binding->scenario, option->id);
  const char *signal = "notify::selected";
  GtkWidget *row = option->choices->len ? choice_row_new(option, value) : adw_action_row_new();
  GtkWidget *control = row;
  if (option->is_number) {
    control = gtk_spin_button_new_with_range(option->min, MAX(option->max, option->min), 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), mj_value_parse(value).number);
    mj_spin_ignore_wheel(control);
    signal = "notify::value";
  } else if (option->choices->len == 0) {
    control = g_object_new(GTK_TYPE_SWITCH, "active", mj_same(value, "yes"), NULL);
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), control);
    signal = "notify::active";
  }
  if (control != row) {
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), control);
  }
  mj_row_set_text(ADW_PREFERENCES_ROW(row), mj_tr(option->label), mj_tr(option->help));
  mj_set_name(control, mj_tr(option->label));
  g_signal_connect_data(control, signal, G_CALLBACK(on_changed),
                        g_memdup2(binding, sizeof *binding), binding_free, 0);
  return row;
}

void mj_fill_option_rows(GtkListBox *list, MjScenario *scenario, void (*changed)(GtkWidget *owner),
                         GtkWidget *owner) {
  mj_remove_children(GTK_WIDGET(list));
  MJ_EACH (const MjOption, option, scenario->table->options)
    gtk_list_box_append(list, row_new(&(Binding){scenario, option, changed, owner}));
  gtk_widget_set_visible(GTK_WIDGET(list), scenario->table->options->len > 0);
}
