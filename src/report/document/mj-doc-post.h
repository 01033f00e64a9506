/* A document for a blog or a forum, which take neither a style sheet nor SVG. */
#pragma once

#include "report/document/mj-doc-output.h"

typedef enum { MJ_POST_MARKDOWN, MJ_POST_BBCODE, MJ_POST_HTML } MjPostDialect;

typedef enum {
  MJ_PICTURES_LEFT_OUT,
  MJ_PICTURES_BESIDE, /* in a folder */
  MJ_PICTURES_WITHIN, /* as data, which only HTML can hold */
} MjPictureMode;

typedef struct {
  MjPostDialect dialect;
  MjAppendixMode appendix; /* whether it has the folded log */
  MjPictureMode pictures;
  const char *folder; /* its name, where the pictures are beside the post */
} MjPostOptions;

typedef struct {
  char *name;
  GBytes *bytes;
} MjPicture;

typedef struct {
  GString *text;
  GArray *pictures; /* MjPicture: those for the folder */
} MjPost;

MjPost mj_doc_to_post(const MjDoc *doc, MjPostOptions options);
void mj_post_clear(MjPost *post);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MjPost, mj_post_clear)
