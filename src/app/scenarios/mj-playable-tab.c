#include "app/scenarios/mj-playable-tab.h"

#include "app/scenarios/mj-scenario-widgets.h"
#include "app/widgets/mj-briefing.h"
#include "app/widgets/mj-window-actions.h"
#include "draft/documents/mj-campaign-edit.h"
#include "draft/library/mj-scenario-shelf.h"
#include "formats/mj-catalogue.h"
#include "rules/custom/language/mj-gear-summary.h"

typedef struct {
  GtkWidget *briefing;
  MjScenario *scenario; /* the selected one */
} MjPlayableTabPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(MjPlayableTab, mj_playable_tab, MJ_TYPE_SHELF_TAB)

static MjPlayableTabPrivate *private_of(MjShelfTab *tab) {
  return mj_playable_tab_get_instance_private(MJ_PLAYABLE_TAB(tab));
}

static MjScenario *load(MjShelfTab *tab, const char *path, GError **error) {
  return MJ_SHELF_TAB_GET_CLASS(tab)->shelf == MJ_SHELF_CAMPAIGNS ? mj_campaign_load(path, error)
                                                                  : mj_scenario_load(path, error);
}

static gboolean describe(MjShelfTab *tab, const char *path, MjShelfLine *line, GError **error) {
  g_autoptr(MjScenario) scenario = load(tab, path, error);
  if (scenario)
    *line = (MjShelfLine){g_strdup(mj_tr(scenario->title)),
                          scenario->campaign ? g_strdup(mj_tr(scenario->table->name))
                                             : mj_scenario_outline(scenario)};
  return scenario != NULL;
}

static GtkWidget *armies_section_new(const MjScenario *scenario) {
  GtkWidget *section = mj_box_new(GTK_ORIENTATION_VERTICAL, 6);
  g_autoptr(MjRuleTable) priced = mj_scenario_priced_table(scenario);
  mj_append(section, mj_paragraph_new(_("Armies"), "title-4"));
  for (guint place = 0; place < 2; place++) {
    const MjPiece *side = mj_nth_side(scenario, place);
    g_autoptr(MjArmy) army = mj_army_from_side(scenario, side->id);
    g_autofree char *units = mj_army_priced_summary(army, priced);
    mj_append(section, mj_paragraph_new(mj_tr(mj_name(side)), "heading"));
    mj_append(section, mj_paragraph_new(units, NULL));
  }
  return section;
}

static gboolean select_scenario(MjShelfTab *tab, const char *path, GError **error) {
  MjPlayableTabPrivate *priv = private_of(tab);
  mj_scenario_free(priv->scenario);
  priv->scenario = load(tab, path, error);
  if (!priv->scenario)
    return FALSE;
  g_auto(GStrv) notes = mj_scenario_notes(priv->scenario);
  g_autofree char *warning = g_strjoinv("\n", notes);
  mj_shelf_tab_set_summary(tab, mj_tr(priv->scenario->summary), warning);
  mj_fill_briefing(priv->briefing, priv->scenario);
  if (!priv->scenario->campaign)
    gtk_box_prepend(GTK_BOX(priv->briefing), armies_section_new(priv->scenario));
  return TRUE;
}

static void edit(MjShelfTab *tab, const char *path) {
  mj_window_edit_scenario(GTK_WIDGET(tab), path);
}

static char *duplicate(MjShelfTab *tab, GError **error) {
  g_autoptr(MjScenario) copy = mj_scenario_derive(private_of(tab)->scenario);
  return mj_scenarios_add(copy, error);
}

static void play(MjShelfTab *tab) {
  mj_window_begin(GTK_WIDGET(tab), private_of(tab)->scenario);
}

static void print(MjShelfTab *tab) {
  mj_print_scenario(GTK_WIDGET(tab), private_of(tab)->scenario);
}

static void export(MjShelfTab *tab) {
  mj_export_scenario(GTK_WIDGET(tab), private_of(tab)->scenario);
}

static void take_file(MjShelfTab *tab, const char *path) {
  mj_window_import_scenario(GTK_WIDGET(tab), path);
}

static void mj_playable_tab_finalize(GObject *object) {
  mj_scenario_free(private_of(MJ_SHELF_TAB(object))->scenario);
  G_OBJECT_CLASS(mj_playable_tab_parent_class)->finalize(object);
}

static void mj_playable_tab_class_init(MjPlayableTabClass *class) {
  MjShelfTabClass *tab = MJ_SHELF_TAB_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_playable_tab_finalize;
  tab->describe = describe;
  tab->select = select_scenario;
  tab->edit = edit;
  tab->duplicate = duplicate;
  tab->play = play;
  tab->print = print;
  tab->export = export;
  tab->take_file = take_file;
}

static void mj_playable_tab_init(MjPlayableTab *self G_GNUC_UNUSED) {}

void mj_playable_tab_set_new_form(MjPlayableTab *self, GtkWidget *new_form) {
  MjShelfTab *tab = MJ_SHELF_TAB(self);
  private_of(tab)->briefing = mj_box_new(GTK_ORIENTATION_VERTICAL, 16);
  mj_shelf_tab_set_content(tab, private_of(tab)->briefing, new_form, NULL);
}

void mj_playable_tab_add(MjPlayableTab *self, const MjScenario *scenario) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = mj_scenarios_add(scenario, &error);
  if (path)
    mj_window_edit_scenario(GTK_WIDGET(self), path);
  else
    mj_window_complain(GTK_WIDGET(self), _("The file was not saved"), error->message);
}

static void on_copy(MjPlayableTab *self, GtkWidget *row) {
  g_autoptr(MjScenario) original = mj_catalogue_scenario(gtk_widget_get_name(row), NULL);
  g_autoptr(MjScenario) copy = mj_scenario_derive(original);
  mj_playable_tab_add(self, copy);
}

void mj_playable_tab_offer_copy(MjPlayableTab *self, GtkListBox *list, const MjScenario *original,
                                const char *subtitle) {
  g_autofree char *name = g_strdup_printf(_("Edit a copy of %s"), mj_tr(original->title));
  GtkWidget *row = mj_list_add_starter(list, mj_tr(original->title), subtitle, name);
  gtk_widget_set_name(row, original->id);
  g_signal_connect_swapped(row, "activated", G_CALLBACK(on_copy), self);
}
