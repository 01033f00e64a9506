#include "mj-campaigns-tab.h"

#include "mj-briefing.h"
#include "mj-campaign-edit.h"
#include "mj-campaign-editor.h"
#include "mj-catalogue.h"
#include "mj-scenario-editor.h"
#include "mj-scenario-shelf.h"
#include "mj-scenario-widgets.h"
#include "mj-window.h"

struct _MjCampaignsTab {
  MjShelfTab parent;
  GtkWidget *briefing, *maker;
  GtkListBox *originals, *blank;
  MjScenario *campaign; /* the selected one */
};

G_DEFINE_FINAL_TYPE(MjCampaignsTab, mj_campaigns_tab, MJ_TYPE_SHELF_TAB)

static void shelve(GtkWidget *widget, const MjScenario *scenario) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = mj_library_fresh_path(MJ_SHELF_CAMPAIGNS, mj_tr(scenario->title));
  if (mj_scenario_save(scenario, path, &error))
    mj_campaign_editor_open(widget, path);
  else
    mj_window_complain(widget, _("The file was not saved"), error->message);
}

void mj_import_campaign(GtkWidget *widget, const MjScenario *scenario) {
  g_autofree char *text = mj_scenario_to_text(scenario);
  g_auto(GStrv) paths = mj_library_list(MJ_SHELF_CAMPAIGNS);
  for (guint i = 0; paths[i]; i++) {
    g_autoptr(MjScenario) own = mj_campaign_load(paths[i], NULL);
    g_autofree char *other = own ? mj_scenario_to_text(own) : NULL;
    if (g_strcmp0(text, other) == 0) {
      mj_campaign_editor_open(widget, paths[i]);
      return;
    }
  }
  shelve(widget, scenario);
}

static gboolean describe(MjShelfTab *tab G_GNUC_UNUSED, const char *path, MjShelfLine *line,
                         GError **error) {
  g_autoptr(MjScenario) campaign = mj_campaign_load(path, error);
  if (campaign)
    *line = (MjShelfLine){g_strdup(mj_tr(campaign->title)), g_strdup(mj_tr(campaign->table->name))};
  return campaign != NULL;
}

static gboolean select_campaign(MjShelfTab *tab, const char *path, GError **error) {
  MjCampaignsTab *self = MJ_CAMPAIGNS_TAB(tab);
  mj_scenario_free(self->campaign);
  self->campaign = mj_campaign_load(path, error);
  if (!self->campaign)
    return FALSE;
  mj_shelf_tab_remark(tab, mj_tr(self->campaign->summary), NULL);
  mj_fill_briefing(self->briefing, self->campaign);
  return TRUE;
}

static void edit(MjShelfTab *tab, const char *path) {
  mj_campaign_editor_open(GTK_WIDGET(tab), path);
}

static char *duplicate(MjShelfTab *tab, GError **error) {
  g_autoptr(MjScenario) copy = mj_scenario_derive(MJ_CAMPAIGNS_TAB(tab)->campaign);
  g_autofree char *path = mj_library_fresh_path(MJ_SHELF_CAMPAIGNS, copy->title);
  return mj_scenario_save(copy, path, error) ? g_steal_pointer(&path) : NULL;
}

static void play(MjShelfTab *tab) {
  mj_window_begin(GTK_WIDGET(tab), MJ_CAMPAIGNS_TAB(tab)->campaign);
}

static void print(MjShelfTab *tab) {
  mj_print_scenario(GTK_WIDGET(tab), MJ_CAMPAIGNS_TAB(tab)->campaign);
}

static void export(MjShelfTab *tab) {
  mj_send_scenario(GTK_WIDGET(tab), MJ_CAMPAIGNS_TAB(tab)->campaign);
}

static void take_file(MjShelfTab *tab, const char *path) {
  mj_import_scenario(GTK_WIDGET(tab), path);
}

static void on_copy(MjCampaignsTab *self, GtkListBoxRow *row) {
  g_auto(GStrv) ids = mj_catalogue_campaign_ids();
  g_autoptr(MjScenario) original =
      mj_catalogue_scenario(ids[gtk_list_box_row_get_index(row)], NULL);
  g_autoptr(MjScenario) copy = mj_scenario_derive(original);
  shelve(GTK_WIDGET(self), copy);
}

static void on_blank(MjCampaignsTab *self) {
  g_autoptr(MjScenario) campaign = mj_catalogue_blank_campaign();
  shelve(GTK_WIDGET(self), campaign);
}

static void mj_campaigns_tab_finalize(GObject *object) {
  mj_scenario_free(MJ_CAMPAIGNS_TAB(object)->campaign);
  G_OBJECT_CLASS(mj_campaigns_tab_parent_class)->finalize(object);
}

static void mj_campaigns_tab_class_init(MjCampaignsTabClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  MjShelfTabClass *tab = MJ_SHELF_TAB_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_campaigns_tab_finalize;
  tab->shelf = MJ_SHELF_CAMPAIGNS;
  tab->list_name = N_("Your campaigns");
  tab->new_label = N_("New campaign");
  tab->empty_title = N_("No campaigns of your own yet");
  tab->invitation = N_("Paint a map, copy one of Montjoy’s, or drop a friend’s file here.");
  tab->describe = describe;
  tab->select = select_campaign;
  tab->edit = edit;
  tab->duplicate = duplicate;
  tab->play = play;
  tab->print = print;
  tab->export = export;
  tab->take_file = take_file;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("campaigns-tab"));
  gtk_widget_class_bind_template_child(widget, MjCampaignsTab, briefing);
  gtk_widget_class_bind_template_child(widget, MjCampaignsTab, maker);
  gtk_widget_class_bind_template_child(widget, MjCampaignsTab, originals);
  gtk_widget_class_bind_template_child(widget, MjCampaignsTab, blank);
  gtk_widget_class_bind_template_callback(widget, on_copy);
  gtk_widget_class_bind_template_callback(widget, on_blank);
}

static void mj_campaigns_tab_init(MjCampaignsTab *self) {
  g_auto(GStrv) ids = mj_catalogue_campaign_ids();
  gtk_widget_init_template(GTK_WIDGET(self));
  mj_shelf_tab_furnish(MJ_SHELF_TAB(self), self->briefing, self->maker, NULL);
  mj_list_add_starter(
      self->blank, _("A blank map"),
      _("Paint a map, place your armies, and choose the rules that their battles are fought by."),
      _("A blank map"));
  for (guint i = 0; ids[i]; i++) {
    g_autoptr(MjScenario) original = mj_catalogue_scenario(ids[i], NULL);
    g_autofree char *name = g_strdup_printf(_("Edit a copy of %s"), mj_tr(original->title));
    mj_list_add_starter(self->originals, mj_tr(original->title), mj_tr(original->summary), name);
  }
}
