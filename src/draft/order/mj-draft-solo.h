/* Where Montjoy's opponent has got to, as a draft shows it. */
#pragma once

#include "opponent/mj-player.h"

typedef enum {
  MJ_SOLO_DUE,        /* it has not been asked since the battle changed, or there is no opponent */
  MJ_SOLO_CONFIRMING, /* the player is to confirm some places first */
  MJ_SOLO_THINKING,
  MJ_SOLO_ADVISED,
  MJ_SOLO_PAUSED, /* until the player lets it go on */
} MjSoloStage;

typedef struct {
  MjSoloStage stage;
  GPtrArray *assumed;    /* MjPiece: the units to confirm */
  MjAdvice *advice;      /* which may have no order */
  const char *side;      /* whose that is */
  gboolean is_in_hand;   /* the order in hand is the advice's, unchanged */
  gboolean is_asked_for; /* the player has asked what it would do with the player's own side */
  gboolean plays_on;     /* its orders are given as they come, up to the end of its bound */
  GPtrArray *done;       /* char: what it has so played, a line each; or NULL */
  guint done_from;       /* the number of the first of those entries */
  char *last_move;       /* the words of its move, if that is the last entry; or NULL */
} MjSoloView;

/* Runs a task in another thread, as g_task_run_in_thread() does. */
typedef void (*MjTaskRunner)(GTask *task, GTaskThreadFunc work);

/* What the draft keeps for itself. */
typedef struct {
  MjTaskRunner run;
  GCancellable *thinking;
  MjPlayer *players[2];      /* with their sums, between one thought and the next */
  const char *wanted_step;   /* as in MjThought */
  int advised_in, paused_in; /* bounds, as mj_now() counts them */
  int confirmed_in;          /* the same plus 1, or 0 */
  gboolean gave_last;        /* the last entry was its order */
  GPtrArray *old_list;       /* the view's done, as it was before the last entry; or NULL */
  guint old_list_to;         /* the number of entries that there were then */
  gboolean holds_enter;      /* Enter was pressed before it had said that it has nothing to do */
  gboolean passes_enter;
} MjSoloMemory;

/* Whether Montjoy plays the whole of the side whose bound it is. */
gboolean mj_is_opponents_bound(const MjState *state);
/* Whether what an order keeps secret, or shows once, would be Montjoy's. */
gboolean mj_is_opponents_secret(const MjState *state, const MjOrder *order);
