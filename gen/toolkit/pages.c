#include "toolkit/pages.h"

#include "base/file.h"
#include "base/home.h"
#include "render/output.h"
#include "view/release.h"

static Value part_value(const Part *part) {
    const ToolkitSettings *settings = &part->settings;
    Value *headers = NULL;
    EACH (const char *, header, settings->empty_headers)
        arrput(headers, RECORD({"header", text_value(header)}));
    return RECORD(
        {"name", text_value(part->api->name)}, {"doc", text_value(part->api->doc)},
        {"yields_if", text_value(part->api->yields)}, {"link_name", text_value(part->link_name)},
        {"loader_archive", text_value(part->loader_script ? loader_archive(part) : NULL)},
        {"empty_libraries", texts_value(settings->empties)}, {"empty_headers", list_value(headers)},
        {"package", text_value(settings->package)}, {"component", text_value(settings->component)});
}

Source **toolkit_pages(const Contents *contents) {
    const char *templates = home_folder("templates");
    const Output *output =
        templates ? load_output(path_join(templates, "toolkit/pages.yaml"), templates) : NULL;
    Value *parts = NULL;
    EACH (Part, part, contents->parts)
        arrput(parts, part_value(&part));
    Value root =
        RECORD({"release", release_value(&contents->spec->timeline, contents->release)},
               {"parts", list_value(parts)}, {"links_loaders", flag_value(contents->links_loaders)},
               {"has_nvcc", flag_value(contents->has_nvcc)});
    return output ? render_output(output, root, NULL) : NULL;
}
