#include "app/report/mj-report-task.h"

#include "app/widgets/mj-task.h"
#include "formats/mj-battle-xml.h"
#include "report/replay/mj-replay.h"

typedef struct {
  MjReportOptions options;
  char *path;
  MjDoc *report;      /* or else */
  GBytes *battle;     /* as text: a fork would share entries and tables, which are for one thread */
  gboolean is_replay; /* the text is an XML report, since a battle's file cannot lack secrets */
} Job;

static void job_free(Job *job) {
  g_free(job->path);
  g_clear_pointer(&job->report, mj_doc_unref);
  g_clear_pointer(&job->battle, g_bytes_unref);
  g_free(job);
}

static GBytes *write_battle(MjBattle *battle) {
  GString *text = g_string_new(NULL);
  mj_battle_to_xml(battle, text);
  return g_string_free_to_bytes(g_string_append(text, MJ_BATTLE_CLOSING));
}

/* NULL, having failed the task, if the copy cannot be read. */
static MjBattle *read_battle(GTask *task, const Job *job) {
  GError *error = NULL;
  const char *name = _("Battle report");
  MjBattle *battle = job->is_replay ? mj_replay_from_xml(job->battle, name, &error)
                                    : mj_battle_from_xml(job->battle, name, NULL, &error);
  if (!battle)
    g_task_return_error(task, error);
  return battle;
}

static void make_report(GTask *task, void *source G_GNUC_UNUSED, void *data,
                        GCancellable *cancellable G_GNUC_UNUSED) {
  const Job *job = data;
  g_autoptr(MjBattle) battle = read_battle(task, job);
  if (battle)
    g_task_return_pointer(task, mj_report_new(battle, job->path), MJ_FREE_FUNC(mj_doc_unref));
}

static void render_report(GTask *task, void *source G_GNUC_UNUSED, void *data,
                          GCancellable *cancellable G_GNUC_UNUSED) {
  const Job *job = data;
  g_autoptr(MjBattle) battle = job->report ? NULL : read_battle(task, job);
  if (job->report || battle)
    g_task_return_pointer(task,
                          battle ? mj_report_render(battle, job->path, job->options)
                                 : mj_report_render_doc(job->report, job->options),
                          MJ_FREE_FUNC(g_bytes_unref));
}

static void save_post(GTask *task, void *source G_GNUC_UNUSED, void *data,
                      GCancellable *cancellable G_GNUC_UNUSED) {
  const Job *job = data;
  GError *error = NULL;
  if (mj_report_save_post(job->report, job->options, job->path, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

/* battle is not needed for a job that has its report. */
static void start(MjBattle *battle, Job job, GTaskThreadFunc work, GAsyncReadyCallback done,
                  void *data) {
  g_autoptr(GTask) task = g_task_new(NULL, NULL, done, data);
  job.is_replay = !job.report && mj_battle_is_read_only(battle);
  if (!job.report)
    job.battle = job.is_replay ? mj_report_render(battle, NULL, (MjReportOptions){MJ_REPORT_XML})
                               : write_battle(battle);
  g_task_set_task_data(task, g_memdup2(&job, sizeof job), MJ_FREE_FUNC(job_free));
  mj_task_run(task, work);
}

void mj_report_save_post_async(MjDoc *report, MjReportOptions options, const char *path,
                               GAsyncReadyCallback done, void *data) {
  start(NULL, (Job){options, g_strdup(path), mj_doc_ref(report)}, save_post, done, data);
}

void mj_report_new_async(MjBattle *battle, const char *path, GAsyncReadyCallback done, void *data) {
  start(battle, (Job){.path = g_strdup(path)}, make_report, done, data);
}

MjDoc *mj_report_new_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}

void mj_report_render_async(MjBattle *battle, const char *path, MjDoc *report,
                            MjReportOptions options, GAsyncReadyCallback done, void *data) {
  Job job = {options, g_strdup(path),
             report && options.format != MJ_REPORT_XML ? mj_doc_ref(report) : NULL};
  start(battle, job, render_report, done, data);
}

GBytes *mj_report_render_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}
