#include "load/document.h"

#include "base/words.h"

#include <string.h>
#include <yaml.h>

typedef struct {
    const char *name;
    Node node;
} Anchor;

typedef struct {
    yaml_parser_t yaml;
    yaml_event_t event;
    Origin where;
    ARRAY(Anchor) anchors;
    Arena *arena;
    Error *error;
} Parser;

static Origin origin_at(const Parser *parser, yaml_mark_t mark)
{
    if (parser->where.line == 0) {
        return parser->where;
    }
    return (Origin){parser->where.source, (int)mark.line + 1, (int)mark.column + 1};
}

static Origin origin_of_byte(const Parser *parser, size_t offset)
{
    yaml_mark_t mark = {0};
    for (size_t i = 0; i < offset; i++) {
        bool ends_line = parser->yaml.input.string.start[i] == '\n';
        mark.line += ends_line;
        mark.column = ends_line ? 0 : mark.column + 1;
    }
    return origin_at(parser, mark);
}

static bool holds(const char *text, const char *part)
{
    return text && strstr(text, part);
}

/* Says what is wrong with the YAML in the user's terms, and how to mend it. */
static bool syntax_error(const Parser *parser)
{
    const yaml_parser_t *yaml = &parser->yaml;
    Error *error = parser->error;
    if (yaml->error == YAML_READER_ERROR) {
        return origin_error(origin_of_byte(parser, yaml->problem_offset), error,
                            "this is not YAML text (%s); save it as UTF-8", yaml->problem);
    }
    Origin here = origin_at(parser, yaml->problem_mark);
    Origin start = origin_at(parser, yaml->context_mark);
    bool at_tab = yaml->buffer.pointer < yaml->buffer.last && *yaml->buffer.pointer == '\t';
    if (at_tab || holds(yaml->problem, "tab")) {
        return origin_error(here, error, "a tab is used as an indent; use spaces");
    }
    const char *text = (const char *)yaml->input.string.start;
    const char *hard_space = strstr(text, ":\xc2\xa0");
    if (hard_space) {
        return origin_error(origin_of_byte(parser, (size_t)(hard_space - text) + 1), error,
                            "this space is a no-break space, as pasted from a page; type it again");
    }
    if (yaml->buffer.pointer < yaml->buffer.last && *yaml->buffer.pointer == '`') {
        return origin_error(here, error,
                            "remove the ``` lines, or put text that starts with ` in quotes");
    }
    if (holds(yaml->context, "flow")) {
        const char *pair = holds(yaml->context, "mapping") ? "{}" : "[]";
        return origin_error(start, error,
                            "this \"%c\" is not closed; add a \"%c\" or a missing comma, and put "
                            "colours in quotes, since # starts a comment",
                            pair[0], pair[1]);
    }
    if (holds(yaml->context, "quoted")) {
        return origin_error(start, error, "bad quoted text (%s); close the quote, or use '...'",
                            yaml->problem);
    }
    if (holds(yaml->problem, "expected ':'")) {
        return origin_error(start, error, "a key needs a colon and a space, as in \"count: 20\"");
    }
    if (holds(yaml->problem, "not allowed") || holds(yaml->context, "block") ||
        holds(yaml->problem, "document start")) {
        return origin_error(here, error,
                            "wrong indent or stray colon (%s); line this up with the keys beside "
                            "it, and put text that holds a colon in quotes",
                            yaml->problem);
    }
    return origin_error(here, error, "this is not valid YAML: %s", yaml->problem);
}

static bool next_event(Parser *parser)
{
    yaml_event_delete(&parser->event);
    return yaml_parser_parse(&parser->yaml, &parser->event) || syntax_error(parser);
}

static const char *kept(Parser *parser, const yaml_char_t *text)
{
    return text ? arena_text(parser->arena, (const char *)text, strlen((const char *)text)) : NULL;
}

static bool parse_node(Parser *parser, int depth, Node *node);

static bool parse_children(Parser *parser, int depth, yaml_event_type_t end, Node *node)
{
    if (depth >= DOCUMENT_DEEPEST) {
        return origin_error(node->origin, parser->error, "nested over %d deep", DOCUMENT_DEEPEST);
    }
    ARRAY(Node) children = {0};
    bool ok = next_event(parser);
    while (ok && parser->event.type != end) {
        Node child;
        ok = parse_node(parser, depth + 1, &child) && next_event(parser);
        ARRAY_PUSH(&children, child);
    }
    node->count = children.count;
    node->children = arena_zeroed(parser->arena, (size_t)children.count, sizeof(Node));
    for (int i = 0; i < children.count; i++) {
        node->children[i] = children.items[i];
    }
    free(children.items);
    return ok;
}

static bool parse_alias(Parser *parser, Node *node)
{
    const char *name = (const char *)parser->event.data.alias.anchor;
    for (int i = parser->anchors.count - 1; i >= 0; i--) {
        if (strcmp(parser->anchors.items[i].name, name) == 0) {
            *node = parser->anchors.items[i].node;
            return true;
        }
    }
    return origin_error(node->origin, parser->error, "*%s has no &%s before it", name, name);
}

static void parse_scalar(Parser *parser, Node *node)
{
    node->text = kept(parser, parser->event.data.scalar.value);
    bool is_plain = parser->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    bool is_null = !*node->text || words_match(node->text, "~") || words_match(node->text, "null");
    node->kind = is_plain && is_null ? NODE_EMPTY : NODE_SCALAR;
}

static bool parse_node(Parser *parser, int depth, Node *node)
{
    const yaml_event_t *event = &parser->event;
    *node = (Node){.origin = origin_at(parser, event->start_mark), .text = ""};
    const char *anchor = NULL;
    bool ok = true;
    if (event->type == YAML_ALIAS_EVENT) {
        ok = parse_alias(parser, node);
    } else if (event->type == YAML_SCALAR_EVENT) {
        anchor = kept(parser, event->data.scalar.anchor);
        parse_scalar(parser, node);
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        anchor = kept(parser, event->data.sequence_start.anchor);
        node->kind = NODE_LIST;
        ok = parse_children(parser, depth, YAML_SEQUENCE_END_EVENT, node);
    } else {
        anchor = kept(parser, event->data.mapping_start.anchor);
        node->kind = NODE_MAP;
        ok = parse_children(parser, depth, YAML_MAPPING_END_EVENT, node);
    }
    if (ok && anchor) {
        if (parser->anchors.count == DOCUMENT_MOST_ANCHORS) {
            return origin_error(node->origin, parser->error, "over %d anchors",
                                DOCUMENT_MOST_ANCHORS);
        }
        ARRAY_PUSH(&parser->anchors, (Anchor){anchor, *node});
    }
    return ok;
}

/* Takes the one document that holds anything: a stray `---` at either end is harmless. */
static bool parse_stream(Parser *parser, Node *root)
{
    *root = (Node){.origin = parser->where, .text = ""};
    while (next_event(parser)) {
        if (parser->event.type == YAML_STREAM_END_EVENT) {
            return true;
        }
        if (parser->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        Node node;
        if (!next_event(parser) || !parse_node(parser, 0, &node)) {
            return false;
        }
        if (node.kind != NODE_EMPTY && root->kind != NODE_EMPTY) {
            return origin_error(node.origin, parser->error,
                                "a second document starts here; remove the \"---\" above it");
        }
        *root = node.kind == NODE_EMPTY ? *root : node;
    }
    return false;
}

bool document_parse(const char *text, size_t size, Origin where, Arena *arena, Node *root,
                    Error *error)
{
    Parser parser = {.where = where, .arena = arena, .error = error};
    yaml_parser_initialize(&parser.yaml);
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)text, size);
    bool ok = parse_stream(&parser, root);
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    free(parser.anchors.items);
    return ok;
}
