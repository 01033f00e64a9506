#include "app/armies/mj-import-page.h"

#include "app/armies/mj-army-editor.h"
#include "app/armies/mj-army-widgets.h"
#include "app/armies/mj-import-preview.h"
#include "app/widgets/mj-save-file.h"
#include "app/widgets/mj-window-actions.h"
#include "base/mj-file.h"
#include "base/mj-text.h"
#include "draft/documents/mj-army-edit.h"
#include "draft/library/mj-army-shelf.h"
#include "formats/mj-army-xml.h"
#include "formats/mj-battle-xml.h"
#include "rules/custom/language/mj-gear-summary.h"

#include <string.h>

/* A longer list is not put in the text box, nor tried under every table. */
enum { MAX_SHOWN_BYTES = 64 << 10, TYPING_PAUSE_MS = 150 };

/* The first is the one that is assumed. */
static const MjChoice ENCODINGS[] = {
    {"WINDOWS-1252", N_("Western European (Windows-1252)")},
    {"WINDOWS-1250", N_("Central European (Windows-1250)")},
    {"WINDOWS-1251", N_("Cyrillic (Windows-1251)")},
    {"WINDOWS-1253", N_("Greek (Windows-1253)")},
    {"WINDOWS-1254", N_("Turkish (Windows-1254)")},
    {"WINDOWS-1257", N_("Baltic (Windows-1257)")},
    {"ISO-8859-2", N_("Central European (ISO 8859-2)")},
    {"ISO-8859-15", N_("Western European (ISO 8859-15)")},
    {"MACINTOSH", N_("Western European (Mac)")},
    {"CP850", N_("Western European (DOS)")},
    {"CP932", N_("Japanese (Shift JIS)")},
    {"GB18030", N_("Chinese (GB 18030)")},
};

struct _MjImportPage {
  GtkBox parent;
  GtkWidget *text_view, *hint, *add_button, *encoding_box;
  GtkTextBuffer *buffer;
  GtkEntry *name;
  GtkDropDown *rules, *encoding;
  GtkLabel *file_label, *guessed, *tally, *summary, *advice, *failure;
  MjImportPreview *preview;

  GPtrArray *tables;
  MjRuleTable *table, *usual;
  gboolean table_chosen; /* by the user */
  MjTypeNames *names;    /* NULL if their file is damaged, which is then left as it is */
  char *names_fault;
  char *file;          /* the name of the file that the list came from, or NULL */
  GBytes *unshown;     /* the source, if it is not the text in the box */
  GBytes *encoded;     /* a file that is not in Unicode, until its text is changed; or NULL */
  GError *undecoded;   /* that file is not in the encoding that has been picked */
  GHashTable *answers; /* by question; they outlast changes to the text */
  GHashTable *prompts; /* by question: what was asked when it was answered */
  MjImport *import;
  guint pause;
  gboolean filling;
  gboolean announces; /* the page below may not be the list of armies */
};

G_DEFINE_FINAL_TYPE(MjImportPage, mj_import_page, GTK_TYPE_BOX)

static guint count_left_out(const MjImport *import) {
  guint count = 0;
  MJ_EACH (const MjImportLine, line, import->lines)
    count += mj_import_line_is_left_out(line);
  return count;
}

static guint count_armies(const MjImport *import) {
  return import ? import->armies->len : 0;
}

static guint count_units(const MjImport *import) {
  guint units = 0;
  for (guint i = 0; i < count_armies(import); i++)
    units += mj_army_n_units(import->armies->pdata[i]);
  return units;
}

/* The name that an army has unless the user types one; NULL for none. */
static char *found_name(MjImportPage *self, guint place) {
  guint armies = count_armies(self->import);
  const MjArmy *army = place < armies ? self->import->armies->pdata[place] : NULL;
  if (army && army->side->name)
    return g_strdup(army->side->name);
  if (armies > 1)
    return g_strdup_printf(_("Army %u"), place + 1);
  const char *dot = self->file ? strrchr(self->file, '.') : NULL;
  return dot ? g_strndup(self->file, (gsize)(dot - self->file)) : g_strdup(self->file);
}

/* Among several armies, what is said of each follows its name. Takes the text. */
static void say_of_army(MjImportPage *self, GString *out, guint place, char *text) {
  g_autofree char *said = text;
  g_autofree char *name = found_name(self, place);
  g_autofree char *named = count_armies(self->import) > 1 && said && *said
                               ? g_strdup_printf(_("%s: %s"), name, said)
                               : NULL;
  mj_append_part(out, "\n", named ? named : said);
}

static void show_armies(MjImportPage *self) {
  g_autoptr(GString) names = g_string_new(NULL);
  g_autoptr(GString) summary = g_string_new(NULL);
  g_autoptr(GString) advice = g_string_new(self->names_fault);
  guint armies = count_armies(self->import);
  for (guint i = 0; i < armies; i++) {
    const MjArmy *army = self->import->armies->pdata[i];
    g_autofree char *name = found_name(self, i);
    mj_append_part(names, ", ", name);
    say_of_army(self, summary, i, mj_army_priced_summary(army, self->table));
    if (mj_army_n_units(army))
      say_of_army(self, advice, i, mj_army_advice(army, self->table));
  }
  mj_label_show(self->summary, summary->str);
  mj_label_show(self->advice, advice->str);
  if (armies > 1)
    gtk_editable_set_text(GTK_EDITABLE(self->name), "");
  gtk_entry_set_placeholder_text(self->name, names->str);
  gtk_widget_set_sensitive(GTK_WIDGET(self->name), armies < 2);
}

static void show_tally(MjImportPage *self) {
  const MjImport *import = self->import;
  guint armies = count_armies(import);
  guint left_out = import ? count_left_out(import) : 0;
  g_autofree char *several = g_strdup_printf(ngettext("%u army", "%u armies", armies), armies);
  g_autofree char *units = import ? mj_count_units(count_units(import)) : NULL;
  g_autofree char *missing =
      g_strdup_printf(ngettext("%u entry not read", "%u entries not read", left_out), left_out);
  g_autoptr(GString) tally = g_string_new(armies > 1 ? several : NULL);
  mj_append_part(tally, " · ", units);
  mj_append_part(tally, " · ", import ? import->total : NULL);
  mj_append_part(tally, " · ", left_out ? missing : NULL);
  mj_label_show(self->tally, tally->str);
}

static void show_add_button(MjImportPage *self) {
  guint armies = count_armies(self->import);
  guint units = count_units(self->import);
  guint left_out = self->import ? count_left_out(self->import) : 0;
  g_autofree char *label =
      left_out && units
          ? g_strdup_printf(ngettext("Add without %u entry", "Add without %u entries", left_out),
                            left_out)
      : armies > 1 ? g_strdup_printf(ngettext("Add %u army", "Add %u armies", armies), armies)
                   : g_strdup(_("Add to armies"));
  gtk_button_set_label(GTK_BUTTON(self->add_button), label);
  mj_set_class(self->add_button, "suggested-action", left_out == 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.add", units > 0);
}

static void show_import(MjImportPage *self, const GError *error) {
  const MjImport *import = self->import;
  show_tally(self);
  show_armies(self);
  show_add_button(self);
  mj_label_show(self->failure, error ? error->message : NULL);
  mj_label_show(self->file_label, self->file);
  gtk_widget_set_visible(self->hint, !import && !error);
  gtk_widget_set_visible(self->encoding_box, self->encoded != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->guessed), import && !self->table_chosen);
  self->filling = TRUE;
  mj_drop_down_fill_tables(self->rules, self->tables, self->table, NULL);
  self->filling = FALSE;
  mj_import_preview_show(self->preview, import);
}

/* A question about an entry is known by its line, where an edit may since have put another. */
static gboolean forget_stale_answers(MjImportPage *self) {
  gboolean any = FALSE;
  MJ_EACH (const MjImportQuestion, question, self->import->questions)
    if (question->answered && !question->type_name && !question->is_about_all &&
        g_strcmp0(question->prompt, g_hash_table_lookup(self->prompts, question->key)) != 0)
      any |= g_hash_table_remove(self->answers, question->key);
  return any;
}

/* What look like several armies are offered as several, until the user says otherwise. */
static void part_armies(MjImport *import, GError **error) {
  const MjImportQuestion *question = mj_import_question(import, MJ_IMPORT_ARMIES);
  if (question && !question->answered && mj_same(question->suggested, MJ_IMPORT_ALL))
    mj_import_answer(import, MJ_IMPORT_ARMIES, MJ_IMPORT_ALL, error);
}

static void give_answers(MjImportPage *self, GError **error) {
  MjImport *import = self->import;
  if (g_hash_table_size(self->answers) && !mj_import_answer_all(import, self->answers, error))
    return;
  if (!forget_stale_answers(self) || mj_import_answer_all(import, self->answers, error))
    part_armies(import, error);
}

static GBytes *source_of(MjImportPage *self) {
  char *text = NULL;
  if (self->unshown)
    return g_bytes_ref(self->unshown);
  g_object_get(self->buffer, "text", &text, NULL);
  return g_bytes_new_take(text, strlen(text));
}

static void read_source(MjImportPage *self) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) source = source_of(self);
  gsize size = g_bytes_get_size(source);
  g_clear_handle_id(&self->pause, g_source_remove);
  g_clear_pointer(&self->import, mj_import_free);
  if (self->undecoded) {
    show_import(self, self->undecoded);
    return;
  }
  if (size > 0 && !self->table_chosen && (self->unshown || size <= MAX_SHOWN_BYTES))
    self->table = mj_army_likely_table(source, self->tables, self->usual, self->names);
  if (size > 0 || self->unshown)
    self->import = mj_import_new(source, self->file ? self->file : _("Pasted list"), self->table,
                                 self->names, &error);
  if (self->import)
    give_answers(self, &error);
  show_import(self, error);
}

static gboolean on_pause(void *data) {
  MJ_IMPORT_PAGE(data)->pause = 0;
  read_source(data);
  return G_SOURCE_REMOVE;
}

static void read_soon(MjImportPage *self, guint delay) {
  g_clear_handle_id(&self->pause, g_source_remove);
  self->pause = g_timeout_add(delay, on_pause, self);
}

static void forget_source(MjImportPage *self) {
  g_clear_pointer(&self->unshown, g_bytes_unref);
  g_clear_pointer(&self->encoded, g_bytes_unref);
  g_clear_error(&self->undecoded);
}

static void on_text_changed(MjImportPage *self) {
  if (self->unshown || gtk_text_buffer_get_char_count(self->buffer) == 0)
    g_clear_pointer(&self->file, g_free);
  forget_source(self);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.add", TRUE);
  read_soon(self, TYPING_PAUSE_MS);
}

static void on_rules(MjImportPage *self) {
  guint place = gtk_drop_down_get_selected(self->rules);
  if (self->filling || place >= self->tables->len)
    return;
  self->table = self->tables->pdata[place];
  self->table_chosen = TRUE;
  read_soon(self, 0);
}

static void on_answered(MjImportPage *self, const char *key, const char *choice) {
  const MjImportQuestion *question = self->import ? mj_import_question(self->import, key) : NULL;
  g_hash_table_insert(self->answers, g_strdup(key), g_strdup(choice));
  g_hash_table_insert(self->prompts, g_strdup(key), g_strdup(question ? question->prompt : NULL));
  read_soon(self, 0);
}

/* Text goes into the box, where a line that was not read can be mended. encoding may be NULL. */
static void load_source(MjImportPage *self, GBytes *source, const char *file,
                        const char *encoding) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) whole = g_bytes_ref(source); /* both may be the page's own */
  g_autofree char *name = g_strdup(file);
  g_autoptr(GBytes) decoded =
      encoding ? mj_import_recode(whole, name, encoding, &error) : g_bytes_ref(whole);
  g_autofree char *text = decoded && g_bytes_get_size(decoded) <= MAX_SHOWN_BYTES
                              ? mj_import_source_text(decoded)
                              : NULL;
  /* A workbook unpacks to many times its size. */
  gboolean is_shown = text && *text && strlen(text) <= 2 * (gsize)MAX_SHOWN_BYTES;
  gtk_text_buffer_set_text(self->buffer, is_shown ? text : "", -1);
  forget_source(self);
  self->unshown = is_shown ? NULL : g_steal_pointer(&decoded);
  self->encoded = mj_import_needs_encoding(whole) ? g_steal_pointer(&whole) : NULL;
  self->undecoded = g_steal_pointer(&error);
  g_free(self->file);
  self->file = g_steal_pointer(&name);
  read_source(self);
}

static void set_source(MjImportPage *self, GBytes *source, const char *file) {
  g_hash_table_remove_all(self->answers);
  self->filling = TRUE;
  gtk_drop_down_set_selected(self->encoding, 0);
  self->filling = FALSE;
  load_source(self, source, file, NULL);
}

static void on_encoding(MjImportPage *self) {
  guint place = gtk_drop_down_get_selected(self->encoding);
  if (!self->filling && self->encoded && place < G_N_ELEMENTS(ENCODINGS))
    load_source(self, self->encoded, self->file, ENCODINGS[place].id);
}

static void set_text(MjImportPage *self, const char *text) {
  g_autoptr(GBytes) source = g_bytes_new(text, strlen(text));
  set_source(self, source, NULL);
}

static void set_file(GtkWidget *page, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) source = mj_file_read(path, MJ_MAX_IMPORT_BYTES, &error);
  g_autofree char *name = g_filename_display_basename(path);
  if (source)
    set_source(MJ_IMPORT_PAGE(page), source, name);
  else
    mj_label_show(MJ_IMPORT_PAGE(page)->failure, error->message);
}

static void on_choose_file(MjImportPage *self) {
  mj_choose_file(GTK_WIDGET(self), _("Import an army"), MJ_IMPORT_SUFFIXES, set_file);
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, void *data) {
  g_autoptr(MjImportPage) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (!gtk_widget_get_root(GTK_WIDGET(self)))
    return;
  if (text && *text)
    set_text(self, text);
  else
    mj_window_toast(GTK_WIDGET(self), _("There is no text to paste. Copy a list first."));
}

static void on_paste(MjImportPage *self) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_clipboard_read,
                                g_object_ref(self));
}

/* Returns the army's name, or NULL if it was not saved. */
static char *store_army(MjImportPage *self, guint place, GError **error) {
  g_autoptr(MjArmy) army = mj_army_copy(self->import->armies->pdata[place]);
  const char *name = gtk_editable_get_text(GTK_EDITABLE(self->name));
  g_free(army->side->name);
  army->side->name = *name && mj_is_plain_text(name) ? g_strdup(name) : found_name(self, place);
  g_autofree char *path = mj_army_store(army, self->table, error);
  return path ? g_strdup(mj_army_name(army)) : NULL;
}

static void add_armies(MjImportPage *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  g_autoptr(GError) error = NULL;
  g_autofree char *name = NULL;
  guint added = 0;
  if (count_units(self->import) == 0)
    return;
  MJ_EACH (const MjArmy, army, self->import->armies) {
    if (mj_army_n_units(army) == 0)
      continue;
    g_free(name);
    if (!(name = store_army(self, army_index, &error))) {
      mj_window_complain(widget, _("The army was not saved"), error->message);
      return;
    }
    added++;
  }
  if (mj_import_remember(self->import) && !mj_type_names_write(self->names, NULL, &error))
    mj_window_complain(widget, _("The troop types will not be remembered"), error->message);
  g_autofree char *done =
      added > 1 ? g_strdup_printf(ngettext("Added %u army", "Added %u armies", added), added)
                : g_strdup_printf(_("Added “%s” to your armies"), name);
  if (self->announces)
    mj_window_toast(widget, done);
  gtk_widget_activate_action(widget, "win.back", NULL);
}

/* What the button says will be left out has to have been seen first. */
static void add_action(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                       GVariant *parameter G_GNUC_UNUSED) {
  MjImportPage *self = MJ_IMPORT_PAGE(widget);
  if (self->pause) {
    read_source(self);
    if (self->import && count_left_out(self->import) > 0)
      return;
  }
  add_armies(self);
}

static gboolean mj_import_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(MJ_IMPORT_PAGE(widget)->text_view);
}

static void mj_import_page_dispose(GObject *object) {
  g_clear_handle_id(&MJ_IMPORT_PAGE(object)->pause, g_source_remove);
  MJ_IMPORT_PAGE(object)->filling = TRUE;
  G_OBJECT_CLASS(mj_import_page_parent_class)->dispose(object);
}

static void mj_import_page_finalize(GObject *object) {
  MjImportPage *self = MJ_IMPORT_PAGE(object);
  mj_import_free(self->import);
  g_ptr_array_unref(self->tables);
  g_clear_pointer(&self->names, mj_type_names_free);
  forget_source(self);
  g_hash_table_unref(self->answers);
  g_hash_table_unref(self->prompts);
  g_free(self->names_fault);
  g_free(self->file);
  G_OBJECT_CLASS(mj_import_page_parent_class)->finalize(object);
}

static void mj_import_page_class_init(MjImportPageClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_import_page_dispose;
  G_OBJECT_CLASS(class)->finalize = mj_import_page_finalize;
  widget->grab_focus = mj_import_page_grab_focus;
  g_type_ensure(MJ_TYPE_IMPORT_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("armies/import-page"));
  gtk_widget_class_bind_template_child(widget, MjImportPage, text_view);
  gtk_widget_class_bind_template_child(widget, MjImportPage, hint);
  gtk_widget_class_bind_template_child(widget, MjImportPage, add_button);
  gtk_widget_class_bind_template_child(widget, MjImportPage, buffer);
  gtk_widget_class_bind_template_child(widget, MjImportPage, name);
  gtk_widget_class_bind_template_child(widget, MjImportPage, rules);
  gtk_widget_class_bind_template_child(widget, MjImportPage, encoding);
  gtk_widget_class_bind_template_child(widget, MjImportPage, encoding_box);
  gtk_widget_class_bind_template_child(widget, MjImportPage, file_label);
  gtk_widget_class_bind_template_child(widget, MjImportPage, guessed);
  gtk_widget_class_bind_template_child(widget, MjImportPage, tally);
  gtk_widget_class_bind_template_child(widget, MjImportPage, summary);
  gtk_widget_class_bind_template_child(widget, MjImportPage, advice);
  gtk_widget_class_bind_template_child(widget, MjImportPage, failure);
  gtk_widget_class_bind_template_child(widget, MjImportPage, preview);
  gtk_widget_class_bind_template_callback(widget, on_text_changed);
  gtk_widget_class_bind_template_callback(widget, on_rules);
  gtk_widget_class_bind_template_callback(widget, on_encoding);
  gtk_widget_class_bind_template_callback(widget, on_answered);
  gtk_widget_class_bind_template_callback(widget, on_choose_file);
  gtk_widget_class_bind_template_callback(widget, on_paste);
  gtk_widget_class_install_action(widget, "import.add", NULL, add_action);
}

static void mj_import_page_init(MjImportPage *self) {
  g_autoptr(GError) error = NULL;
  self->tables = mj_army_tables(NULL);
  self->usual = mj_usual_table(self->tables);
  self->table = self->usual ? self->usual : self->tables->pdata[0];
  self->answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  self->prompts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  self->names = mj_type_names_read(NULL, &error);
  if (error)
    self->names_fault = g_strdup_printf(_("Troop types cannot be remembered. %s"), error->message);
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GPtrArray) encodings = g_ptr_array_new();
  for (gsize i = 0; i < G_N_ELEMENTS(ENCODINGS); i++)
    g_ptr_array_add(encodings, _(ENCODINGS[i].label));
  mj_drop_down_fill(self->encoding, encodings, 0);
  mj_accept_drops(GTK_WIDGET(self), mj_show_import_of_file, mj_show_import_of_text);
  show_import(self, NULL);
}

static MjImportPage *push_page(GtkWidget *widget) {
  MjImportPage *page = g_object_new(MJ_TYPE_IMPORT_PAGE, NULL);
  mj_window_push(widget, GTK_WIDGET(page));
  return page;
}

void mj_show_import(GtkWidget *widget) {
  push_page(widget);
}

void mj_show_import_of_clipboard(GtkWidget *widget) {
  on_paste(push_page(widget));
}

/* Several files make a pile of pages, to be dealt with one after another. */
static MjImportPage *page_for(GtkWidget *widget) {
  return MJ_IS_IMPORT_PAGE(widget) && gtk_widget_get_mapped(widget) ? MJ_IMPORT_PAGE(widget)
                                                                    : push_page(widget);
}

void mj_show_import_of_text(GtkWidget *widget, const char *text) {
  set_text(page_for(widget), text);
}

void mj_show_import_of_file(GtkWidget *widget, const char *path) {
  set_file(GTK_WIDGET(page_for(widget)), path);
}

static gboolean holds_army(const char *path) {
  g_autoptr(GBytes) bytes = g_str_has_suffix(path, "." MJ_BATTLE_EXTENSION)
                                ? NULL
                                : mj_file_read(path, MJ_MAX_IMPORT_BYTES, NULL);
  return g_str_has_suffix(path, "." MJ_ARMY_EXTENSION) ||
         (bytes && mj_same(mj_xml_root_name(bytes), "army"));
}

gboolean mj_is_army_file(const char *path) {
  const char *dot = strrchr(path, '.');
  return (dot && mj_words_have(MJ_IMPORT_SUFFIXES, dot + 1)) || holds_army(path);
}

/* The file itself if it is on the shelf, or else one there that says the same; or NULL. */
static char *find_on_shelf(const MjArmy *army, const char *path) {
  g_autoptr(GPtrArray) armies = mj_stored_armies();
  const char *found = NULL;
  MJ_EACH (const MjStoredArmy, stored, armies)
    if (g_str_equal(stored->path, path) ||
        (!found && stored->army && mj_army_equal(stored->army, army)))
      found = stored->path;
  return g_strdup(found);
}

gboolean mj_open_army_file(GtkWidget *widget, const char *path, GError **error) {
  if (!holds_army(path)) {
    MjImportPage *page = push_page(widget);
    page->announces = TRUE;
    set_file(GTK_WIDGET(page), path);
    return TRUE;
  }
  g_autoptr(MjArmy) army = mj_army_read(path, NULL, error);
  g_autofree char *stored = army ? find_on_shelf(army, path) : NULL;
  g_autoptr(GPtrArray) tables = mj_army_tables(NULL);
  if (army && !stored && (stored = mj_army_store(army, mj_army_table(army, tables), error)))
    mj_window_toast(widget, _("This is a copy, kept with your armies."));
  g_autoptr(MjArmyDocument) document = stored ? mj_army_document_open(stored, error) : NULL;
  if (document)
    mj_edit_army(widget, document);
  return document != NULL;
}
