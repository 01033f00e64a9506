/* Making sentences from patterns and names, in the user's language.
 *
 * A name may be anyone's, so its number, gender and article are guessed from its spelling. How is
 * part of each translation: see "Translating the story" in docs/translating.md. Every string that
 * is returned lasts as long as the wording. */
#pragma once

#include "base/mj-text.h"

/* Marks a pattern whose verb agrees with the first name in it. English needs only one form. */
#define MJ_AGREEING(pattern) (pattern)

/* A name as it stands in a sentence. */
typedef struct {
  const char *text;
  gboolean is_plural;
} MjNoun;

typedef enum {
  MJ_NAME_PLURAL,
  MJ_NAME_FEMININE,
  MJ_NAME_HAS_ARTICLE,
  MJ_NAME_COMMON,     /* it begins with a word that needs no capital */
  MJ_NAME_TITLED,     /* a person, who takes an article: "Duke of York" */
  MJ_NAME_PROPER,     /* troops that take none: "Red’s guard" */
  MJ_NAME_INDIVIDUAL, /* one figure: "Marksman" */
  MJ_NAME_FORMATION,  /* one unit: "Rifle section" */
  MJ_NAME_PEOPLE,     /* a side that is plural: "English" */
  MJ_NAME_COLOUR,     /* a side that takes no article: "Red" */
  MJ_NAME_ADJECTIVE,  /* a side whose name can qualify its troops */
  MJ_N_NAME_TRAITS,
} MjNameTrait;

typedef struct MjWording MjWording;

MjWording *mj_wording_new(void);
void mj_wording_free(MjWording *wording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjWording, mj_wording_free)

gboolean mj_name_is(MjWording *wording, const char *name, MjNameTrait trait);

/* Takes the text. */
const char *mj_wording_keep(MjWording *wording, char *text);
/* Fills the "{slots}" of a pattern that is translated, from pairs of a slot's name and its text. */
const char *mj_fill(MjWording *wording, const char *pattern, ...) G_GNUC_NULL_TERMINATED;
/* Translates a pattern from MJ_AGREEING(). */
const char *mj_agree(const char *pattern, gboolean is_plural);
/* The patterns of a list that ends in NULL take turns. */
const char *mj_vary(MjWording *wording, const char *const *patterns);
/* The same, but NULL once each has been used. */
const char *mj_vary_once(MjWording *wording, const char *const *patterns);
/* Where the turns begin, so that two stories do not open alike. */
void mj_wording_set_start(MjWording *wording, guint start);

const char *mj_lower_first(MjWording *wording, const char *text);
const char *mj_upper_first(MjWording *wording, const char *text);
/* "the knights", where head is the name that the article agrees with. */
MjNoun mj_with_article(MjWording *wording, const char *text, const char *head);
/* "three", and from 13 on "13". */
const char *mj_number_word(MjWording *wording, int number);
/* In figures, if the largest of the numbers that stand with it must be. */
const char *mj_number_among(MjWording *wording, int number, int largest);
/* "a, b and c", from an array of strings. */
const char *mj_join_words(MjWording *wording, const GPtrArray *texts);
/* With a capital and a full stop. */
const char *mj_as_sentence(MjWording *wording, const char *clause);
