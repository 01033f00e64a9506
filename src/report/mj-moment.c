#include "report/mj-moment.h"

G_DEFINE_FINAL_TYPE(MjMoment, mj_moment, G_TYPE_OBJECT)

/* The window draws a report's maps while another thread exports them. */
G_LOCK_DEFINE_STATIC(replays);

static void mj_moment_finalize(GObject *object) {
  g_object_unref(MJ_MOMENT(object)->replay);
  g_array_unref(MJ_MOMENT(object)->marks);
  G_OBJECT_CLASS(mj_moment_parent_class)->finalize(object);
}

static void mj_moment_class_init(MjMomentClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_moment_finalize;
}

static void mj_moment_init(MjMoment *self G_GNUC_UNUSED) {}

MjMoment *mj_moment_new(MjBattle *replay, guint n_entries, GArray *marks, MjViewport viewport) {
  MjMoment *self = g_object_new(MJ_TYPE_MOMENT, NULL);
  self->replay = g_object_ref(replay);
  self->n_entries = n_entries;
  self->marks = g_array_ref(marks);
  self->viewport = viewport;
  return self;
}

const MjState *mj_moment_enter(MjMoment *self) {
  G_LOCK(replays);
  mj_battle_wind_to(self->replay, self->n_entries);
  return mj_battle_state(self->replay);
}

void mj_moment_leave(MjMoment *self G_GNUC_UNUSED) {
  G_UNLOCK(replays);
}
