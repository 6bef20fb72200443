#include "export/still.h"

#include "base/memory.h"
#include "export/output.h"

#include <spng.h>
#include <string.h>
#include <strings.h>
#include <turbojpeg.h>

enum {
    JPEG_QUALITY = 95,
    PNG_EFFORT = 1 /* dithered pictures gain little from more */
};

static bool ends_with(const char *name, const char *ending)
{
    const char *point = strrchr(name, '.');
    return point && strcasecmp(point, ending) == 0;
}

bool still_knows_format(const char *name)
{
    return ends_with(name, ".png") || ends_with(name, ".jpg") || ends_with(name, ".jpeg");
}

static int encode_png_rows(spng_ctx *png, Still still)
{
    size_t width = (size_t)still.width;
    uint8_t *row = NEW(uint8_t, 3 * width);
    int status = 0;
    for (int y = still.height - 1; y >= 0 && status == 0; y--) {
        for (size_t x = 0; x < width; x++) {
            memcpy(&row[3 * x], &still.pixels[4 * ((size_t)y * width + x)], 3);
        }
        status = spng_encode_row(png, row, 3 * width);
    }
    free(row);
    return status == SPNG_EOI ? 0 : status;
}

/* Each returns NULL, or what went wrong. */
static const char *write_png(Still still, FILE *file)
{
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    spng_set_png_file(png, file);
    spng_set_option(png, SPNG_IMG_COMPRESSION_LEVEL, PNG_EFFORT);
    spng_set_option(png, SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    spng_set_ihdr(png, &(struct spng_ihdr){.width = (uint32_t)still.width,
                                           .height = (uint32_t)still.height,
                                           .bit_depth = 8,
                                           .color_type = SPNG_COLOR_TYPE_TRUECOLOR});
    spng_set_srgb(png, 0);
    int status = spng_encode_image(png, NULL, 0, SPNG_FMT_PNG,
                                   SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
    status = status ? status : encode_png_rows(png, still);
    spng_ctx_free(png);
    return status ? spng_strerror(status) : NULL;
}

static const char *write_jpeg(Still still, FILE *file)
{
    tjhandle encoder = tjInitCompress();
    unsigned char *bytes = NULL;
    unsigned long size = 0;
    int status = tjCompress2(encoder, still.pixels, still.width, 0, still.height, TJPF_RGBX, &bytes,
                             &size, TJSAMP_444, JPEG_QUALITY, TJFLAG_BOTTOMUP);
    if (status == 0) {
        fwrite(bytes, 1, size, file);
    }
    tjFree(bytes);
    tjDestroy(encoder);
    return status ? tjGetErrorStr2(NULL) : NULL;
}

bool still_write(Still still, const char *name, Error *error)
{
    Output output;
    if (!output_open(&output, name, error)) {
        return false;
    }
    const char *problem =
        ends_with(name, ".png") ? write_png(still, output.file) : write_jpeg(still, output.file);
    /* A failed write, such as to a full disk, is better described by output_finish(). */
    if (problem && !ferror(output.file)) {
        output_abandon(&output);
        return error_set(error, "%s: cannot encode it: %s", name, problem);
    }
    return output_finish(&output, error);
}
