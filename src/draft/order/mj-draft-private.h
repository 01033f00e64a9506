#pragma once

#include "draft/order/mj-draft.h"

#define MJ_NO_PLACE G_MAXUINT

typedef struct {
  gboolean given;
  MjAnswer answer;
  gboolean is_lent; /* by a player's phone; the umpire's digits do not pass over it */
} MjSlotForDie;

struct _MjDraft {
  GObject parent;
  MjBattle *battle;
  MjStore *campaign; /* the battle's store, if it is a campaign */
  MjDraftView view;
  MjTrial *trial;     /* the view's, unless that is an amendment's */
  MjOrder *effective; /* the order less the facts that the rule did not ask for, with its dice */
  GArray *dice;       /* MjSlotForDie: dice thrown together may be given in any order */
  guint retype;       /* with no die wanted, digits replace those from this place on */
  char *odds_key;

  struct {
    const char *first;  /* of the fight in hand; a melee that goes on needs no second */
    const char *second; /* or NULL */
    const char *last;
  } picks;
  const MjOrderSpec *chosen_tab; /* by the umpire, and not yet used */
  /* The last pick that was taken to answer a follow-up. It may turn out to have begun a pair. */
  struct {
    const char *piece;
    MjOrder *without; /* the order as it was, with its dice */
    guint entry;      /* that was made with the pick in it, or 0 while it is in hand */
  } doubtful;

  struct {
    gboolean consults;    /* about the order in hand */
    char *asked;          /* that order, as the field was last asked about it; or NULL */
    MjOrder *declined[2]; /* an order's names, and the field's facts that were taken off it */
    MjOrder *guesses;     /* about that order; or NULL */
    gboolean is_trusted;  /* its guesses are taken, until one is taken off */
    /* The rest are worked out when they are wanted, and last until the battle changes. */
    GPtrArray *due;
    GArray *targets; /* of this shooter, in this kind of shot */
    const char *shooter;
    const MjOrderSpec *shot;
    MjMovePlan *plan;
  } field;

  MjSoloMemory solo;

  gboolean skips_prelude;
  gboolean in_prelude;    /* the order in hand is one that must come before the one that waits */
  gboolean ignores_enter; /* a prelude was applied without waiting for it */
  gboolean in_keys;       /* the last input was a key */
  gboolean after_enter;   /* the last input was Enter */
  gboolean just_spelt;    /* and that was part of an id */
  struct {
    int digits; /* typed so far of a number that may go on; 0 when it is closed */
    int value;
    guint place;
    int most;
    MjAnswerKind kind;
    int of_hundred; /* how many of the digits "100" the last keys gave a d100, if 2 or 3 */
  } number;

  MjState *past;           /* before the entry being amended */
  GError *amendment_error; /* why a campaign's files rule the amendment out, or NULL */
  char *amended_from;      /* the order and dice that amending began with */
  gboolean busy;           /* the battle is changing because of us */
  int bound;               /* where the sequence stood when last looked at */
  const char *step;
};

/* mj-draft.c */
/* Brings the view up to date, and emits "changed". */
void mj_draft_publish(MjDraft *self);
void mj_draft_complain(MjDraft *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
MjOrder *mj_draft_parse(MjDraft *self, const char *text); /* or NULL, having complained */

/* mj-draft-trial.c */
void mj_draft_take(MjDraft *self, MjOrder *order); /* takes it; NULL empties the hand */
void mj_draft_fill_likely(MjDraft *self);
void mj_draft_set_answer(MjDraft *self, guint place, const MjAnswer *answer);
gboolean mj_draft_has_dice(MjDraft *self);
/* A copy of the order in hand, with the dice that it has so far. */
MjOrder *mj_draft_order_with_dice(MjDraft *self);
/* The request whose answer stands at the place, or NULL. */
const MjRequest *mj_draft_request_at(MjDraft *self, guint place);
void mj_draft_roll(MjDraft *self);
/* Any order, against the draft's state. */
MjTrial *mj_draft_try_order(MjDraft *self, const MjOrder *order);
void mj_draft_try(MjDraft *self);
/* The same, and then takes up any order that the rule says must come first. */
void mj_draft_retry(MjDraft *self);
void mj_draft_work_out_odds(MjDraft *self);
/* The order in hand waits while this one is dealt with. FALSE if one is waiting already. */
gboolean mj_draft_put_aside_for(MjDraft *self, const MjOrder *first);
void mj_draft_take_up_waiting(MjDraft *self);

/* mj-draft-play.c */
void mj_draft_open(MjDraft *self, const char *text, gboolean as_typed);
gboolean mj_draft_play(MjDraft *self, const MjOrder *order);
void mj_draft_apply(MjDraft *self, gboolean force);
/* Empties the hand, whatever is in it. */
void mj_draft_drop_everything(MjDraft *self);
/* Empties it for something new: a complete result is applied, and other dice are set aside. */
void mj_draft_finish(MjDraft *self);
/* Keeps a copy of the order in view. why may be NULL, for whatever is in its way. */
void mj_draft_set_aside(MjDraft *self, const char *why);
void mj_draft_resume(MjDraft *self, guint position);
void mj_draft_mark(MjDraft *self, const MjPiece *unit, const char *counter, int value);
void mj_draft_nudge(MjDraft *self, const MjPiece *unit, int by);
void mj_draft_follow_sequence(MjDraft *self);

/* mj-draft-amend.c */
/* Takes order, which is NULL for the entry's own. */
void mj_draft_amend(MjDraft *self, guint n, MjOrder *order);
void mj_draft_strike(MjDraft *self);
gboolean mj_draft_has_amended(MjDraft *self);
void mj_draft_stop_amending(MjDraft *self);

/* mj-draft-fight.c */
/* With no enemy, the unit's melee or else the fight that it is likeliest to be picked for. */
void mj_draft_begin_fight(MjDraft *self, const MjPiece *unit, const MjPiece *enemy);

/* A copy of this one, or the melee that its pair are in. */
void mj_draft_take_fight(MjDraft *self, const MjOrder *fight);

/* mj-draft-field.c */
/* From now on the order in hand takes the field's facts, if one is in play. */
void mj_draft_begin_consulting(MjDraft *self);
void mj_draft_stop_consulting(MjDraft *self);
void mj_draft_consult_field(MjDraft *self);
/* Before the umpire changes a fact: if it is the field's, that value is not proposed again. */
void mj_draft_decline(MjDraft *self, const MjFactSpec *fact);
void mj_draft_toggle_trust(MjDraft *self);
/* For when the battle has changed. */
void mj_draft_forget_field(MjDraft *self);

/* mj-draft-bound.c */
void mj_draft_begin_due(MjDraft *self, const char *text);
/* With nothing in hand, takes the next fight that is due, if it is time for one. */
void mj_draft_offer_next(MjDraft *self);
/* Before an input: such a fight becomes the umpire's own, or is put down. */
void mj_draft_weigh_offer(MjDraft *self, const MjInput *input);

/* mj-draft-solo.c */
/* After a change to the battle; entry is the one that the draft has just made, or NULL. */
void mj_draft_solo_follow(MjDraft *self, const MjEntry *entry);
/* Before an input. Returns whether it is used up. */
gboolean mj_draft_solo_input(MjDraft *self, const MjInput *input, gboolean after_slip);
void mj_draft_send_held_enter(MjDraft *self);
/* After one: has the opponent think, or puts its order in hand. FALSE if there is none. */
gboolean mj_draft_consider_opponent(MjDraft *self);
/* If the order would pass a step in which it means to act, drops it and goes to that step. */
gboolean mj_draft_lets_opponent_in(MjDraft *self, const MjOrder *order);
void mj_draft_clear_solo(MjDraft *self);

/* mj-draft-move.c */
void mj_draft_take_move(MjDraft *self, const char *text);
void mj_draft_pick_group(MjDraft *self, const char *id);
void mj_draft_shape_move(MjDraft *self, const MjInput *input);

/* mj-draft-pick.c */
void mj_draft_pick(MjDraft *self, const MjPiece *piece);
/* Adds the unit, or all from the last pick to it, to a list. With none in hand it begins a move. */
void mj_draft_pick_more(MjDraft *self, const MjPiece *unit, gboolean range);
/* For dice that follow one pick alone. Returns whether the pick before that was its enemy after
 * all, and not the answer to a follow-up; if so, the pair is now in hand. */
gboolean mj_draft_reconsider_pick(MjDraft *self);
void mj_draft_forget_doubt(MjDraft *self);
/* Names the unit of the side in its bound that the order must be about, if there is just one. */
void mj_draft_pick_the_only(MjDraft *self);
const MjFactSpec *mj_draft_fact_to_pick(MjDraft *self);

/* mj-draft-keys.c */
void mj_draft_key(MjDraft *self, char key);
/* The order that Enter would begin with nothing in hand, if it wants a die; or NULL. */
MjOrder *mj_draft_default_throw(MjDraft *self);
/* Picks the unit whose id has been typed. Returns whether anything had been. */
gboolean mj_draft_end_id(MjDraft *self);
