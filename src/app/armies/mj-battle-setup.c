#include "app/armies/mj-battle-setup.h"

#include "app/armies/mj-army-widgets.h"
#include "app/library/mj-option-rows.h"
#include "app/library/mj-table-rows.h"
#include "app/widgets/mj-window-actions.h"
#include "base/mj-text.h"
#include "draft/library/mj-army-shelf.h"
#include "rules/custom/language/mj-gear-summary.h"

struct _MjBattleSetup {
  GtkBox parent;
  GtkDropDown *rules;
  GtkListBox *foe_list, *options;
  GtkWidget *no_foes, *options_box;
  GtkLabel *rules_hint, *faults;
  MjTableRows *table_rows;

  GPtrArray *armies, *tables;
  const MjArmy *army;
  GPtrArray *offered;   /* MjRuleTable, borrowed */
  GPtrArray *foes;      /* MjArmy, borrowed: one for each row */
  MjScenario *settings; /* the table in force, and the options as they have been set */
  char *preferred;      /* the name of the table that the user chose last */
  gboolean filling;
};

G_DEFINE_FINAL_TYPE(MjBattleSetup, mj_battle_setup, GTK_TYPE_BOX)

static GtkWidget *foe_row_new(const MjArmy *foe, const MjRuleTable *table) {
  gboolean fits = mj_army_fits(foe, table);
  g_autofree char *summary = mj_army_priced_summary(foe, table);
  g_autofree char *name = g_strdup_printf(_("Fight %s"), mj_army_name(foe));
  GtkWidget *row =
      mj_row_new(name, fits ? summary : _("It has troop types that these rules lack."));
  adw_action_row_set_title_lines(ADW_ACTION_ROW(row), 1);
  adw_action_row_set_subtitle_lines(ADW_ACTION_ROW(row), 1);
  adw_action_row_add_prefix(ADW_ACTION_ROW(row), mj_colour_patch_new(foe->side->colour, 8, 30));
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name("go-next-symbolic"));
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
  gtk_widget_set_sensitive(row, fits);
  return row;
}

static void fill_foes(MjBattleSetup *self, const MjRuleTable *table) {
  mj_remove_children(GTK_WIDGET(self->foe_list));
  g_ptr_array_set_size(self->foes, 0);
  MJ_EACH (const MjStoredArmy, stored, self->armies) {
    if (!stored->army || stored->army == self->army || mj_army_n_units(stored->army) == 0)
      continue;
    const MjRuleTable *own = mj_army_table(stored->army, self->tables);
    if (own ? mj_same(own->module, table->module) : mj_army_fits(stored->army, table)) {
      g_ptr_array_add(self->foes, stored->army);
      gtk_list_box_append(self->foe_list, foe_row_new(stored->army, table));
    }
  }
  gtk_widget_set_visible(GTK_WIDGET(self->foe_list), self->foes->len > 0);
  gtk_widget_set_visible(self->no_foes, self->foes->len == 0);
}

/* The rows write to the settings, and nothing here depends on them until the battle begins. */
static void on_option_changed(GtkWidget *widget G_GNUC_UNUSED) {}

static void copy_options(MjScenario *to, const MjScenario *from) {
  MJ_EACH_IN (const MjSlot, slot, from->options)
    mj_scenario_set_option(to, slot->name, mj_scenario_option(from, slot->name), NULL);
}

static void set_table(MjBattleSetup *self, MjRuleTable *table) {
  g_autoptr(MjScenario) old = self->settings;
  self->settings = mj_scenario_new("armies", "", table);
  if (old && mj_same(old->table->module, table->module))
    copy_options(self->settings, old);
  if (!old || !mj_same(old->table->id, table->id))
    mj_table_rows_show(self->table_rows, self->settings);
  mj_fill_option_rows(self->options, self->settings, on_option_changed, GTK_WIDGET(self));
  gtk_widget_set_visible(self->options_box, table->options->len > 0);
  fill_foes(self, table);
}

static void on_rules(MjBattleSetup *self) {
  guint place = gtk_drop_down_get_selected(self->rules);
  if (self->filling || place >= self->offered->len)
    return;
  set_table(self, self->offered->pdata[place]);
  g_free(self->preferred);
  self->preferred = g_strdup(self->settings->table->name);
}

static void on_foe_activated(MjBattleSetup *self, GtkListBoxRow *row) {
  g_autoptr(GError) error = NULL;
  MjRuleTable *table = self->settings->table;
  g_autoptr(MjArmy) ours = mj_army_fitted(self->army, table);
  g_autoptr(MjArmy) theirs =
      mj_army_fitted(self->foes->pdata[gtk_list_box_row_get_index(row)], table);
  g_autoptr(MjScenario) scenario = mj_scenario_from_armies(table, ours, theirs, &error);
  if (scenario)
    copy_options(scenario, self->settings);
  if (!scenario || !mj_table_rows_finish(self->table_rows, scenario, &error)) {
    mj_window_complain(GTK_WIDGET(self), _("The battle cannot begin"), error->message);
    return;
  }
  mj_window_begin(GTK_WIDGET(self), scenario);
}

static void keep(GPtrArray **place, GPtrArray *list) {
  g_ptr_array_ref(list);
  g_clear_pointer(place, g_ptr_array_unref);
  *place = list;
}

void mj_battle_setup_show(MjBattleSetup *self, const MjArmy *army, GPtrArray *armies,
                          GPtrArray *tables, const char *faults) {
  g_autoptr(GPtrArray) offered = mj_army_battle_tables(army, tables);
  keep(&self->armies, armies);
  keep(&self->tables, tables);
  keep(&self->offered, offered);
  self->army = army;
  gtk_widget_set_visible(GTK_WIDGET(self), offered->len > 0 && mj_army_n_units(army) > 0);
  if (offered->len == 0)
    return;
  MjRuleTable *chosen = offered->pdata[0];
  guint n_house = 0;
  MJ_EACH (MjRuleTable, table, offered) {
    n_house += table->based_on != NULL;
    if (g_strcmp0(table->name, self->preferred) == 0)
      chosen = table;
  }
  g_autofree char *hint =
      g_strdup_printf(ngettext("%u set of your house rules is in this list.",
                               "%u sets of your house rules are in this list.", n_house),
                      n_house);
  g_autofree char *damaged = g_strdup_printf(_("Some house rules cannot be offered.\n%s"), faults);
  mj_label_show(self->rules_hint, n_house ? hint : NULL);
  mj_label_show(self->faults, *faults ? damaged : NULL);
  self->filling = TRUE;
  mj_drop_down_fill_tables(self->rules, offered, chosen, NULL);
  self->filling = FALSE;
  set_table(self, chosen);
}

static void mj_battle_setup_dispose(GObject *object) {
  MJ_BATTLE_SETUP(object)->filling = TRUE;
  G_OBJECT_CLASS(mj_battle_setup_parent_class)->dispose(object);
}

static void mj_battle_setup_finalize(GObject *object) {
  MjBattleSetup *self = MJ_BATTLE_SETUP(object);
  g_clear_pointer(&self->armies, g_ptr_array_unref);
  g_clear_pointer(&self->tables, g_ptr_array_unref);
  g_clear_pointer(&self->offered, g_ptr_array_unref);
  g_clear_pointer(&self->settings, mj_scenario_free);
  g_ptr_array_unref(self->foes);
  g_free(self->preferred);
  G_OBJECT_CLASS(mj_battle_setup_parent_class)->finalize(object);
}

static void mj_battle_setup_class_init(MjBattleSetupClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_battle_setup_dispose;
  G_OBJECT_CLASS(class)->finalize = mj_battle_setup_finalize;
  g_type_ensure(MJ_TYPE_TABLE_ROWS);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("armies/battle-setup"));
  gtk_widget_class_bind_template_child(widget, MjBattleSetup, table_rows);
  gtk_widget_class_bind_template_child(widget, MjBattleSetup, rules);
  gtk_widget_class_bind_template_child(widget, MjBattleSetup, foe_list);
  gtk_widget_class_bind_template_child(widget, MjBattleSetup, options);
  gtk_widget_class_bind_template_child(widget, MjBattleSetup, no_foes);
  gtk_widget_class_bind_template_child(widget, MjBattleSetup, options_box);
  gtk_widget_class_bind_template_child(widget, MjBattleSetup, rules_hint);
  gtk_widget_class_bind_template_child(widget, MjBattleSetup, faults);
  gtk_widget_class_bind_template_callback(widget, on_rules);
  gtk_widget_class_bind_template_callback(widget, on_foe_activated);
}

static void mj_battle_setup_init(MjBattleSetup *self) {
  self->foes = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
