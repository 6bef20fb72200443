// A picture's alpha says how each pixel came to be (render/picture.c reads it too).

const float MARK_DONE = 1.0;
const float MARK_JAGGED = 0.5; // it met something with a single ray, so its edges want smoothing
const float MARK_UNFINISHED = 0.0;

// A sum of samples is three floats and a word of counts.
const uint COUNT_FINISHED = 1u;
const uint COUNT_LIT = 65536u;
