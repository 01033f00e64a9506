#include "app/armies/mj-armies-tab.h"

#include "app/armies/mj-army-editor.h"
#include "app/armies/mj-army-widgets.h"
#include "app/armies/mj-battle-setup.h"
#include "app/armies/mj-import-page.h"
#include "app/widgets/mj-window-actions.h"
#include "draft/library/mj-army-shelf.h"
#include "formats/mj-army-xml.h"
#include "import/mj-export.h"
#include "rules/custom/language/mj-gear-summary.h"

#include <string.h>

struct _MjArmiesTab {
  MjShelfTab parent;
  MjBattleSetup *battle_setup;
  GtkWidget *paste_button;
  GMenuModel *export_menu;

  GPtrArray *armies; /* MjStoredArmy */
  GPtrArray *tables;
  GString *table_faults;
  const MjArmy *army; /* the selected one, or NULL */
  MjRuleTable *table; /* and its table, or NULL */
};

G_DEFINE_FINAL_TYPE(MjArmiesTab, mj_armies_tab, MJ_TYPE_SHELF_TAB)

/* The actions that write an army out in its table's words. */
static void allow_lists(MjArmiesTab *self, gboolean allowed) {
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "armies.export-text", allowed);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "armies.export-csv", allowed);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "armies.copy", allowed);
}

static void refresh(MjShelfTab *tab) {
  MjArmiesTab *self = MJ_ARMIES_TAB(tab);
  g_clear_pointer(&self->armies, g_ptr_array_unref);
  g_clear_pointer(&self->tables, g_ptr_array_unref);
  self->armies = mj_stored_armies();
  self->tables = mj_army_tables(g_string_truncate(self->table_faults, 0));
  self->army = NULL;
  self->table = NULL;
  allow_lists(self, FALSE);
}

static const MjArmy *find_army(MjArmiesTab *self, const char *path, GError **error) {
  const char *cause = path;
  MJ_EACH (const MjStoredArmy, stored, self->armies)
    if (g_str_equal(stored->path, path)) {
      if (stored->army)
        return stored->army;
      cause = stored->cause;
    }
  mj_fail(error, MJ_ERROR_NONSENSE, "%s", cause);
  return NULL;
}

static gboolean describe(MjShelfTab *tab, const char *path, MjShelfLine *line, GError **error) {
  const MjArmy *army = find_army(MJ_ARMIES_TAB(tab), path, error);
  if (!army)
    return FALSE;
  const MjRuleTable *table = mj_army_table(army, MJ_ARMIES_TAB(tab)->tables);
  g_autofree char *count = mj_count_units(mj_army_n_units(army));
  *line = (MjShelfLine){g_strdup(mj_army_name(army)),
                        g_strconcat(table ? mj_tr(table->name) : army->rules, " · ", count, NULL),
                        army->side->colour};
  return TRUE;
}

static gboolean select_army(MjShelfTab *tab, const char *path, GError **error) {
  MjArmiesTab *self = MJ_ARMIES_TAB(tab);
  self->army = find_army(self, path, error);
  self->table = self->army ? mj_army_table(self->army, self->tables) : NULL;
  gboolean fits = self->table && mj_army_fits(self->army, self->table);
  allow_lists(self, fits);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "shelf.print", fits);
  if (!self->army)
    return FALSE;
  g_autofree char *summary = mj_army_priced_summary(self->army, self->table);
  g_autofree char *advice = mj_army_advice(self->army, self->table);
  mj_shelf_tab_set_summary(tab, summary, advice);
  mj_battle_setup_show(self->battle_setup, self->army, self->armies, self->tables,
                       self->table_faults->str);
  return TRUE;
}

static void create(MjShelfTab *tab) {
  MjArmiesTab *self = MJ_ARMIES_TAB(tab);
  const MjRuleTable *table = self->table ? self->table : mj_first_army_table(self->tables);
  g_autoptr(MjArmyDocument) document = mj_army_document_new(table->id);
  mj_edit_army(GTK_WIDGET(self), document);
}

static void import(MjShelfTab *tab) {
  mj_show_import(GTK_WIDGET(tab));
}

static void take_text(MjShelfTab *tab, const char *text) {
  mj_show_import_of_text(GTK_WIDGET(tab), text);
}

static void take_file(MjShelfTab *tab, const char *path) {
  mj_show_import_of_file(GTK_WIDGET(tab), path);
}

/* Read afresh, since another window may have changed it. */
static void edit(MjShelfTab *tab, const char *path) {
  mj_window_open(GTK_WIDGET(tab), path);
}

static char *duplicate(MjShelfTab *tab, GError **error) {
  const MjArmy *army = MJ_ARMIES_TAB(tab)->army;
  g_autoptr(MjArmy) copy = mj_army_copy(army);
  g_free(copy->side->name);
  copy->side->name = g_strdup_printf(_("%s (copy)"), mj_army_name(army));
  return mj_army_store(copy, MJ_ARMIES_TAB(tab)->table, error);
}

static void print(MjShelfTab *tab) {
  mj_print_army(GTK_WIDGET(tab), MJ_ARMIES_TAB(tab)->army, MJ_ARMIES_TAB(tab)->table);
}

static void paste(MjArmiesTab *self) {
  mj_show_import_of_clipboard(GTK_WIDGET(self));
}

/* Takes the text. */
static void export_as(MjArmiesTab *self, const char *extension, char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  mj_save_file(GTK_WIDGET(self), _("Export the army"), mj_army_name(self->army), extension, bytes);
}

/* Takes the text. */
static void export_list(MjArmiesTab *self, const char *extension, char *text) {
  g_autofree char *list = text;
  g_autoptr(GError) error = NULL;
  if (mj_export_check(list, self->table, &error))
    export_as(self, extension, g_steal_pointer(&list));
  else
    mj_window_complain(GTK_WIDGET(self), _("Export the army"), error->message);
}

static void export_text(MjArmiesTab *self) {
  export_list(self, "txt", mj_army_to_text(self->army, self->table));
}

static void export_csv(MjArmiesTab *self) {
  export_list(self, "csv", mj_army_to_csv(self->army, self->table));
}

static void export_file(MjArmiesTab *self) {
  export_as(self, MJ_ARMY_EXTENSION, mj_army_to_xml(self->army, self->table));
}

static void copy_text(MjArmiesTab *self) {
  g_autofree char *text = mj_army_to_text(self->army, self->table);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
  mj_window_toast(GTK_WIDGET(self), _("Copied the list"));
}

static const struct {
  const char *name;
  void (*run)(MjArmiesTab *self);
  guint key; /* with Ctrl */
} ACTIONS[] = {
    {"armies.paste", paste, GDK_KEY_v},  {"armies.copy", copy_text, GDK_KEY_c},
    {"armies.export-file", export_file}, {"armies.export-text", export_text},
    {"armies.export-csv", export_csv},
};

static void activate(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED) {
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    if (g_str_equal(action, ACTIONS[i].name))
      ACTIONS[i].run(MJ_ARMIES_TAB(widget));
}

static void mj_armies_tab_finalize(GObject *object) {
  MjArmiesTab *self = MJ_ARMIES_TAB(object);
  g_clear_pointer(&self->armies, g_ptr_array_unref);
  g_clear_pointer(&self->tables, g_ptr_array_unref);
  g_string_free(self->table_faults, TRUE);
  G_OBJECT_CLASS(mj_armies_tab_parent_class)->finalize(object);
}

static void mj_armies_tab_class_init(MjArmiesTabClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  MjShelfTabClass *tab = MJ_SHELF_TAB_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_armies_tab_finalize;
  tab->shelf = MJ_SHELF_ARMIES;
  tab->list_name = N_("Your armies");
  tab->new_label = N_("New army");
  tab->empty_title = N_("No armies yet");
  tab->invitation = N_("Write one, paste a list from a blog or a spreadsheet, or drop a file here. "
                       "Any two armies for the same rules can then fight.");
  tab->refresh = refresh;
  tab->describe = describe;
  tab->select = select_army;
  tab->edit = edit;
  tab->duplicate = duplicate;
  tab->print = print;
  tab->create = create;
  tab->import = import;
  tab->take_text = take_text;
  tab->take_file = take_file;
  g_type_ensure(MJ_TYPE_BATTLE_SETUP);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("armies/armies-tab"));
  gtk_widget_class_bind_template_child(widget, MjArmiesTab, battle_setup);
  gtk_widget_class_bind_template_child(widget, MjArmiesTab, paste_button);
  gtk_widget_class_bind_template_child(widget, MjArmiesTab, export_menu);
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    gtk_widget_class_install_action(widget, ACTIONS[i].name, NULL, activate);
    if (ACTIONS[i].key)
      gtk_widget_class_add_binding_action(widget, ACTIONS[i].key, GDK_CONTROL_MASK, ACTIONS[i].name,
                                          NULL);
  }
}

static void mj_armies_tab_init(MjArmiesTab *self) {
  self->table_faults = g_string_new(NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
  mj_shelf_tab_set_content(MJ_SHELF_TAB(self), GTK_WIDGET(self->battle_setup), self->paste_button,
                           self->export_menu);
}
