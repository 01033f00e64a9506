#include "app/report/mj-report-page.h"

#include "app/report/mj-doc-view.h"
#include "app/report/mj-report-export.h"
#include "app/report/mj-report-task.h"
#include "app/report/mj-words-dialog.h"
#include "app/widgets/mj-save-file.h"
#include "app/widgets/mj-window-actions.h"

struct _MjReportPage {
  GtkBox parent;
  AdwWindowTitle *title;
  GtkStack *tabs;
  GtkWidget *replay_button, *spinner, *waiting;
  MjBattle *battle;
  char *path;
  MjDoc *report;   /* NULL while it is being made */
  MjDoc *shown;    /* in the tabs: the report, but for paragraphs that have been rewritten since */
  char *rewritten; /* the name of the part that it is being made again for, or NULL */
  MjReportFormat post; /* that is being exported */
  gboolean with_working;
};

G_DEFINE_FINAL_TYPE(MjReportPage, mj_report_page, GTK_TYPE_BOX)

enum { PROP_WITH_WORKING = 1 };
enum { PROSE_WIDTH = 760, WIDE = 1040 };

static MjAppendixMode appendix_mode(MjReportPage *self) {
  return self->with_working ? MJ_WITH_APPENDIX : MJ_WITHOUT_APPENDIX;
}

/* A tab shows a run of the nodes in the report's body. The first begins with the result, and each
 * of the others with a section that has a label. This gives the end of the run. */
static guint tab_end(const GPtrArray *nodes, guint first) {
  guint end = first + 1;
  while (end < nodes->len && !((const MjDocNode *)nodes->pdata[end])->label)
    end++;
  return end;
}

static gboolean needs_width(const MjDocNode *node) {
  MJ_EACH (const MjDocNode, child, node->children)
    if (child->kind == MJ_DOC_COLUMNS || child->kind == MJ_DOC_GALLERY)
      return TRUE;
  return FALSE;
}

static void fill_tab(GtkWidget *tab, const MjArticle *article, guint first) {
  const GPtrArray *nodes = article->body->children;
  int width = needs_width(nodes->pdata[first]) ? WIDE : PROSE_WIDTH;
  GtkWidget *clamp =
      g_object_new(ADW_TYPE_CLAMP, "maximum-size", width, "tightening-threshold", width, "child",
                   mj_doc_view_new(article, first, tab_end(nodes, first)), NULL);
  gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(tab),
                                g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE,
                                             "vscroll-policy", GTK_SCROLL_NATURAL, "child", clamp,
                                             NULL));
}

/* A tab is filled when it is first looked at. */
static void on_tab_changed(MjReportPage *self) {
  GtkWidget *shown = gtk_stack_get_visible_child(self->tabs);
  if (!shown || gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(shown)))
    return;
  const MjArticle *article = mj_doc_main_article(self->shown);
  guint first = 0;
  for (GtkWidget *tab = shown; (tab = gtk_widget_get_prev_sibling(tab));)
    first = tab_end(article->body->children, first);
  fill_tab(shown, article, first);
}

static void add_tabs(MjReportPage *self) {
  g_signal_handlers_block_by_func(self->tabs, on_tab_changed, self);
  for (GtkWidget *old = NULL; (old = gtk_widget_get_last_child(GTK_WIDGET(self->tabs)));)
    gtk_stack_remove(self->tabs, old);
  g_signal_handlers_unblock_by_func(self->tabs, on_tab_changed, self);
  g_clear_pointer(&self->shown, mj_doc_unref);
  self->shown = mj_doc_ref(self->report);
  const GPtrArray *nodes = mj_doc_main_article(self->report)->body->children;
  for (guint first = 0; first < nodes->len; first = tab_end(nodes, first)) {
    const char *title = first ? ((const MjDocNode *)nodes->pdata[first])->label : _("Story");
    GtkWidget *tab = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    mj_set_name(tab, title);
    gtk_stack_add_titled(self->tabs, tab, NULL, title);
  }
}

static void turn_tab(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *by) {
  MjReportPage *self = MJ_REPORT_PAGE(widget);
  GtkWidget *tab = gtk_stack_get_visible_child(self->tabs);
  tab = g_variant_get_int32(by) < 0 ? gtk_widget_get_prev_sibling(tab)
                                    : gtk_widget_get_next_sibling(tab);
  if (tab) {
    gtk_stack_set_visible_child(self->tabs, tab);
    gtk_widget_grab_focus(tab);
  }
}

static void show_whether_made(MjReportPage *self) {
  gboolean is_made = self->report != NULL;
  gtk_widget_set_visible(self->spinner, !is_made);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "report.export", is_made);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "report.copy", is_made);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "report.copy-blog", is_made);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "report.tab", self->shown != NULL);
  gboolean takes_words =
      !mj_battle_is_read_only(self->battle) && !mj_battle_is_frozen(self->battle);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "report.write-up", takes_words);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "report.rewrite", takes_words);
}

static void show_report(MjReportPage *self) {
  const MjArticle *article = mj_doc_main_article(self->report);
  MjWordsPart part;
  adw_window_title_set_title(self->title, article->title);
  adw_window_title_set_subtitle(self->title, article->byline);
  if (self->rewritten && mj_words_part_parse(self->rewritten, &part, NULL)) {
    mj_doc_view_replace_prose(GTK_WIDGET(self->tabs), self->rewritten,
                              mj_article_prose(article, part));
    return;
  }
  GtkWidget *focus = mj_focus_near(GTK_WIDGET(self));
  gboolean had_focus =
      focus && (focus == self->waiting || gtk_widget_is_ancestor(focus, GTK_WIDGET(self->tabs)));
  add_tabs(self);
  gtk_widget_set_visible(GTK_WIDGET(self->tabs), TRUE);
  if (had_focus)
    gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_widget_set_visible(self->waiting, FALSE);
}

static void on_made(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *page) {
  g_autoptr(MjReportPage) self = page;
  g_autoptr(GError) error = NULL;
  g_autoptr(MjDoc) report = mj_report_new_finish(result, &error);
  if (!gtk_widget_get_root(page))
    return;
  if (!report) {
    gtk_widget_set_visible(self->spinner, FALSE);
    mj_window_complain(page, _("The report cannot be made"), error->message);
    return;
  }
  self->report = g_steal_pointer(&report);
  show_report(self);
  show_whether_made(self);
}

static void make_report(MjReportPage *self) {
  g_clear_pointer(&self->report, mj_doc_unref);
  show_whether_made(self);
  mj_report_new_async(self->battle, self->path, on_made, g_object_ref(self));
}

static void write_up(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                     GVariant *parameter G_GNUC_UNUSED) {
  MjReportPage *self = MJ_REPORT_PAGE(widget);
  if (!self->report)
    return;
  g_clear_pointer(&self->rewritten, g_free);
  g_signal_connect_object(mj_words_dialog_write_up(widget, self->battle), "finished",
                          G_CALLBACK(make_report), self, G_CONNECT_SWAPPED);
}

static void rewrite(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *name) {
  MjReportPage *self = MJ_REPORT_PAGE(widget);
  MjWordsPart part;
  if (!self->report || !mj_words_part_parse(g_variant_get_string(name, NULL), &part, NULL))
    return;
  const MjDocNode *node = mj_article_prose(mj_doc_main_article(self->report), part);
  g_free(self->rewritten);
  self->rewritten = g_variant_dup_string(name, NULL);
  g_signal_connect_object(
      mj_words_dialog_rewrite(widget, self->battle, part, node ? node->prose.original : NULL),
      "finished", G_CALLBACK(make_report), self, G_CONNECT_SWAPPED);
}

static void on_post_saved(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *page) {
  g_autoptr(MjReportPage) self = page;
  g_autoptr(GError) error = NULL;
  gboolean is_saved = g_task_propagate_boolean(G_TASK(result), &error);
  if (!gtk_widget_get_root(page))
    return;
  show_whether_made(self);
  if (is_saved)
    mj_window_toast(page, _("Saved, with its pictures in a folder beside it."));
  else
    mj_window_complain(page, _("The file was not saved"), error->message);
}

static void save_post(GtkWidget *widget, const char *path) {
  MjReportPage *self = MJ_REPORT_PAGE(widget);
  gtk_widget_set_visible(self->spinner, TRUE);
  mj_report_save_post_async(self->report, (MjReportOptions){self->post, appendix_mode(self)}, path,
                            on_post_saved, g_object_ref(self));
}

static void export(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *name) {
  MjReportPage *self = MJ_REPORT_PAGE(widget);
  int index = mj_name_index(mj_report_format_names, g_variant_get_string(name, NULL));
  g_return_if_fail(index >= 0);
  MjReportFormat format = (MjReportFormat)index;
  if (!mj_report_is_post(format)) {
    mj_report_export(widget, &(MjReportExport){self->battle, self->path, self->report, format,
                                               appendix_mode(self), self->spinner});
    return;
  }
  /* A post names its folder of pictures, so it cannot be written before it has a name. */
  self->post = format;
  mj_choose_new_file(widget, _("Export the battle report"),
                     mj_tr(mj_battle_scenario(self->battle)->title), mj_report_extensions[format],
                     save_post);
}

static void copy(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                 GVariant *parameter G_GNUC_UNUSED) {
  MjReportPage *self = MJ_REPORT_PAGE(widget);
  g_autofree char *text = mj_doc_to_text(self->report, appendix_mode(self));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  mj_window_toast(widget, _("The report is copied, ready to paste."));
}

/* A blog's editor takes it as formatted text, and its view of the source as HTML. */
static void on_blog_rendered(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *page) {
  g_autoptr(MjReportPage) self = page;
  g_autoptr(GBytes) html = mj_report_render_finish(result, NULL);
  if (!gtk_widget_get_root(page) || !html)
    return;
  g_autofree char *text = g_strndup(g_bytes_get_data(html, NULL), g_bytes_get_size(html));
  GdkContentProvider *forms[] = {gdk_content_provider_new_for_bytes("text/html", html),
                                 gdk_content_provider_new_typed(G_TYPE_STRING, text)};
  g_autoptr(GdkContentProvider) both = gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
  gdk_clipboard_set_content(gtk_widget_get_clipboard(page), both);
  show_whether_made(self);
  mj_window_toast(page, _("The report is copied with its pictures, ready to paste into a post."));
}

static void copy_for_blog(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                          GVariant *parameter G_GNUC_UNUSED) {
  MjReportPage *self = MJ_REPORT_PAGE(widget);
  gtk_widget_set_visible(self->spinner, TRUE);
  mj_report_render_async(self->battle, self->path, self->report,
                         (MjReportOptions){MJ_REPORT_BLOG, appendix_mode(self)}, on_blog_rendered,
                         g_object_ref(self));
}

static void replay(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                   GVariant *parameter G_GNUC_UNUSED) {
  mj_window_replay(widget, MJ_REPORT_PAGE(widget)->battle);
}

static void mj_report_page_get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                                        GParamSpec *property G_GNUC_UNUSED) {
  g_value_set_boolean(value, MJ_REPORT_PAGE(object)->with_working);
}

static void mj_report_page_set_property(GObject *object, guint id G_GNUC_UNUSED,
                                        const GValue *value, GParamSpec *property G_GNUC_UNUSED) {
  MJ_REPORT_PAGE(object)->with_working = g_value_get_boolean(value);
}

static gboolean mj_report_page_grab_focus(GtkWidget *widget) {
  MjReportPage *self = MJ_REPORT_PAGE(widget);
  return gtk_widget_grab_focus(self->shown ? gtk_stack_get_visible_child(self->tabs)
                                           : self->waiting);
}

static void mj_report_page_dispose(GObject *object) {
  MjReportPage *self = MJ_REPORT_PAGE(object);
  if (self->battle)
    g_signal_handlers_disconnect_by_data(self->tabs, self);
  g_clear_object(&self->battle);
  G_OBJECT_CLASS(mj_report_page_parent_class)->dispose(object);
}

static void mj_report_page_finalize(GObject *object) {
  MjReportPage *self = MJ_REPORT_PAGE(object);
  g_clear_pointer(&self->report, mj_doc_unref);
  g_clear_pointer(&self->shown, mj_doc_unref);
  g_free(self->rewritten);
  g_free(self->path);
  G_OBJECT_CLASS(mj_report_page_parent_class)->finalize(object);
}

static void mj_report_page_class_init(MjReportPageClass *class) {
  GObjectClass *object = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  object->get_property = mj_report_page_get_property;
  object->set_property = mj_report_page_set_property;
  object->dispose = mj_report_page_dispose;
  object->finalize = mj_report_page_finalize;
  widget->grab_focus = mj_report_page_grab_focus;
  g_object_class_install_property(object, PROP_WITH_WORKING,
                                  g_param_spec_boolean("with-working", NULL, NULL, FALSE,
                                                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("report/report-page"));
  gtk_widget_class_bind_template_child(widget, MjReportPage, title);
  gtk_widget_class_bind_template_child(widget, MjReportPage, tabs);
  gtk_widget_class_bind_template_child(widget, MjReportPage, replay_button);
  gtk_widget_class_bind_template_child(widget, MjReportPage, spinner);
  gtk_widget_class_bind_template_child(widget, MjReportPage, waiting);
  gtk_widget_class_bind_template_callback(widget, on_tab_changed);
  gtk_widget_class_install_action(widget, "report.tab", "i", turn_tab);
  gtk_widget_class_install_action(widget, "report.export", "s", export);
  gtk_widget_class_install_action(widget, "report.copy", NULL, copy);
  gtk_widget_class_install_action(widget, "report.copy-blog", NULL, copy_for_blog);
  gtk_widget_class_install_action(widget, "report.write-up", NULL, write_up);
  gtk_widget_class_install_action(widget, "report.rewrite", "s", rewrite);
  gtk_widget_class_install_action(widget, "report.replay", NULL, replay);
  gtk_widget_class_install_property_action(widget, "report.with-working", "with-working");
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Left, 0, "report.tab", "i", -1);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Right, 0, "report.tab", "i", 1);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_c, GDK_CONTROL_MASK, "report.copy", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_s, GDK_CONTROL_MASK, "report.export", "s",
                                      "html");
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "win.back", NULL);
}

static void mj_report_page_init(MjReportPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *mj_report_page_new(MjBattle *battle, const char *path) {
  MjReportPage *self = g_object_new(MJ_TYPE_REPORT_PAGE, NULL);
  self->battle = g_object_ref(battle);
  self->path = g_strdup(path);
  adw_window_title_set_title(self->title, mj_tr(mj_battle_scenario(battle)->title));
  /* An XML report opens as a replay, which is then the page behind this one. */
  gtk_widget_set_visible(self->replay_button,
                         !mj_battle_is_read_only(battle) && !mj_battle_scenario(battle)->campaign);
  make_report(self);
  return GTK_WIDGET(self);
}
