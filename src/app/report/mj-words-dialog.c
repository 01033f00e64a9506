#include "app/report/mj-words-dialog.h"

#include "app/widgets/mj-widgets.h"
#include "report/mj-rewriting.h"

enum { PAUSE_SECONDS = 2, MOST_COMMANDS = 30 /* of a side, that are offered a player */ };

typedef struct {
  MjWordsPart part;
  GtkEditable *line; /* or else */
  GtkTextBuffer *buffer;
} Field;

struct _MjWordsDialog {
  AdwWindow parent;
  GtkWidget *form, *restore_button;
  GtkLabel *fault;
  MjBattle *battle;
  GArray *fields;    /* Field */
  char *original;    /* of its one paragraph, or NULL */
  guint pause;       /* the timeout that keeps the words, or 0 */
  gboolean is_typed; /* since they were last kept */
  gboolean has_kept, has_warned;
};

G_DEFINE_FINAL_TYPE(MjWordsDialog, mj_words_dialog, ADW_TYPE_WINDOW)

static guint finished_signal;

static char *text_of(const Field *field) {
  char *text = NULL;
  g_object_get(field->line ? G_OBJECT(field->line) : G_OBJECT(field->buffer), "text", &text, NULL);
  return text;
}

/* Keeps all that it can, and shows why any cannot be kept. */
static gboolean keep(MjWordsDialog *self) {
  g_autoptr(GString) faults = g_string_new(NULL);
  g_clear_handle_id(&self->pause, g_source_remove);
  MJ_EACH_IN (const Field, field, self->fields) {
    g_autoptr(GError) error = NULL;
    g_autofree char *text = text_of(field);
    if (!mj_rewrite(self->battle, field->part, g_strcmp0(text, self->original) == 0 ? "" : text,
                    &error)) {
      g_autofree char *title = mj_words_part_title(field->part);
      g_autofree char *fault = g_strdup_printf(_("%s: %s"), title, error->message);
      mj_append_part(faults, "\n", fault);
    }
  }
  self->has_kept = TRUE;
  self->is_typed = faults->len > 0;
  mj_label_show(self->fault, faults->str);
  return faults->len == 0;
}

static gboolean on_pause(void *data) {
  MjWordsDialog *self = data;
  self->pause = 0;
  keep(self);
  return G_SOURCE_REMOVE;
}

static void on_typed(MjWordsDialog *self) {
  self->is_typed = TRUE;
  self->has_warned = FALSE;
  g_clear_handle_id(&self->pause, g_source_remove);
  self->pause = g_timeout_add_seconds(PAUSE_SECONDS, on_pause, self);
}

/* As typing, so that Ctrl+Z brings the writer's words back. */
static void on_restore(MjWordsDialog *self) {
  GtkTextBuffer *buffer = g_array_index(self->fields, Field, 0).buffer;
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  gtk_text_buffer_begin_user_action(buffer);
  gtk_text_buffer_delete(buffer, &start, &end);
  gtk_text_buffer_insert(buffer, &start, self->original, -1);
  gtk_text_buffer_end_user_action(buffer);
  gtk_widget_child_focus(self->form, GTK_DIR_TAB_FORWARD);
}

/* Even with nothing typed, this says that the words hold for the game as it now stands. */
static void done(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                 GVariant *parameter G_GNUC_UNUSED) {
  if (keep(MJ_WORDS_DIALOG(widget)))
    gtk_window_close(GTK_WINDOW(widget));
}

static void add_field(MjWordsDialog *self, Field field) {
  const char *text = mj_write_up_text(mj_battle_write_up(self->battle), field.part);
  GObject *holder = field.line ? G_OBJECT(field.line) : G_OBJECT(field.buffer);
  g_object_set(holder, "text", text ? text : self->original ? self->original : "", NULL);
  g_signal_connect_object(holder, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
  g_array_append_val(self->fields, field);
}

static GtkWidget *add_list(MjWordsDialog *self) {
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  mj_add_classes(list, "boxed-list");
  return mj_append(self->form, list);
}

static void add_line(MjWordsDialog *self, GtkWidget *list, MjWordsPart part, const char *title) {
  GtkWidget *row = g_object_new(ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, NULL);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
  mj_set_name(GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(row))), title);
  gtk_list_box_append(GTK_LIST_BOX(list), row);
  add_field(self, (Field){part, GTK_EDITABLE(row)});
}

static GtkWidget *add_paragraphs(MjWordsDialog *self, MjWordsPart part, int height) {
  g_autofree char *title = mj_words_part_title(part);
  GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                                 FALSE, "top-margin", 10, "bottom-margin", 10, "left-margin", 12,
                                 "right-margin", 12, NULL);
  mj_set_name(view, title);
  mj_append(self->form, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "has-frame", TRUE, "vexpand", TRUE,
                                     "min-content-height", height, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "child", view, NULL));
  add_field(self, (Field){part, .buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view))});
  return view;
}

static void add_heading(MjWordsDialog *self, const char *text) {
  gtk_widget_set_margin_top(mj_append(self->form, mj_label_new(text, "heading")), 8);
}

static void add_players(MjWordsDialog *self, const MjPiece *side) {
  g_autofree char *heading = g_strdup_printf(_("Who played: %s"), mj_tr(mj_name(side)));
  add_heading(self, heading);
  GtkWidget *list = add_list(self);
  g_autofree char *whole = g_strdup_printf(_("The whole side: %s"), mj_tr(mj_name(side)));
  add_line(self, list, (MjWordsPart){MJ_WORDS_PLAYER, .piece = side->id}, whole);
  MJ_EACH (const MjPiece, command, side->commands)
    if (side->commands->len > 1 && command_index < MOST_COMMANDS)
      add_line(self, list, (MjWordsPart){MJ_WORDS_PLAYER, .piece = command->id},
               mj_tr(mj_name(command)));
}

/* Words that cannot be kept hold it open once, with the cause. */
static gboolean mj_words_dialog_close_request(GtkWindow *window) {
  MjWordsDialog *self = MJ_WORDS_DIALOG(window);
  if (self->is_typed && !keep(self) && !self->has_warned)
    return self->has_warned = TRUE;
  if (self->has_kept)
    g_signal_emit(self, finished_signal, 0);
  return GTK_WINDOW_CLASS(mj_words_dialog_parent_class)->close_request(window);
}

static void mj_words_dialog_dispose(GObject *object) {
  MjWordsDialog *self = MJ_WORDS_DIALOG(object);
  if (self->pause)
    keep(self);
  g_clear_object(&self->battle);
  g_clear_pointer(&self->fields, g_array_unref);
  g_clear_pointer(&self->original, g_free);
  G_OBJECT_CLASS(mj_words_dialog_parent_class)->dispose(object);
}

static void mj_words_dialog_class_init(MjWordsDialogClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_words_dialog_dispose;
  GTK_WINDOW_CLASS(class)->close_request = mj_words_dialog_close_request;
  finished_signal = g_signal_new("finished", MJ_TYPE_WORDS_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("report/words-dialog"));
  gtk_widget_class_bind_template_child(widget, MjWordsDialog, form);
  gtk_widget_class_bind_template_child(widget, MjWordsDialog, restore_button);
  gtk_widget_class_bind_template_child(widget, MjWordsDialog, fault);
  gtk_widget_class_bind_template_callback(widget, on_restore);
  gtk_widget_class_install_action(widget, "words.done", NULL, done);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void mj_words_dialog_init(MjWordsDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->fields = mj_array_new(sizeof(Field), NULL);
}

static MjWordsDialog *dialog_new(GtkWidget *widget, MjBattle *battle, const char *title,
                                 int height) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
  MjWordsDialog *self =
      g_object_new(MJ_TYPE_WORDS_DIALOG, "transient-for", window, "title", title, "default-height",
                   MIN(height, gtk_widget_get_height(window) - 40), NULL);
  self->battle = g_object_ref(battle);
  return self;
}

MjWordsDialog *mj_words_dialog_write_up(GtkWidget *widget, MjBattle *battle) {
  MjWordsDialog *self = dialog_new(widget, battle, _("Your part of the report"), 720);
  GtkWidget *list = add_list(self);
  for (MjWordsKind kind = MJ_WORDS_TITLE; kind <= MJ_WORDS_PLACE; kind++) {
    g_autofree char *title = mj_words_part_title((MjWordsPart){kind});
    add_line(self, list, (MjWordsPart){kind}, title);
  }
  for (MjWordsKind kind = MJ_WORDS_INTRODUCTION; kind <= MJ_WORDS_CONCLUSION; kind++) {
    g_autofree char *title = mj_words_part_title((MjWordsPart){kind});
    add_heading(self, title);
    add_paragraphs(self, (MjWordsPart){kind}, 84);
  }
  MJ_EACH (const MjPiece, side, mj_battle_state(battle)->sides)
    add_players(self, side);
  gtk_window_present(GTK_WINDOW(self));
  gtk_widget_grab_focus(GTK_WIDGET(g_array_index(self->fields, Field, 0).line));
  return self;
}

MjWordsDialog *mj_words_dialog_rewrite(GtkWidget *widget, MjBattle *battle, MjWordsPart part,
                                       const char *original) {
  g_autofree char *title = mj_words_part_title(part);
  MjWordsDialog *self = dialog_new(widget, battle, title, 340);
  self->original = g_strdup(original);
  gtk_widget_set_visible(self->restore_button, original != NULL);
  GtkWidget *view = add_paragraphs(self, part, 120);
  gtk_window_present(GTK_WINDOW(self));
  gtk_widget_grab_focus(view);
  return self;
}
