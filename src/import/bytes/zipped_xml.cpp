#include "import/bytes/zipped_xml.hpp"

#ifndef __EMSCRIPTEN__

#include <expat.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "text/strings.hpp"

namespace baccarat::history {
namespace {

// An archive in memory, as the file that minizip expects.
struct MemoryFile {
  std::string_view bytes;
  std::size_t at = 0;

  static MemoryFile& of(void* stream) { return *static_cast<MemoryFile*>(stream); }

  zlib_filefunc64_def functions() {
    zlib_filefunc64_def table{};
    table.opaque = this;
    table.zopen64_file = [](void* self, const void*, int) { return self; };
    table.zread_file = [](void*, void* stream, void* buffer, uLong size) -> uLong {
      MemoryFile& file = of(stream);
      const std::size_t count = file.bytes.copy(static_cast<char*>(buffer), size, file.at);
      file.at += count;
      return count;
    };
    table.ztell64_file = [](void*, void* stream) -> ZPOS64_T { return of(stream).at; };
    table.zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
      MemoryFile& file = of(stream);
      if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += file.at;
      if (origin == ZLIB_FILEFUNC_SEEK_END) offset += file.bytes.size();
      if (offset > file.bytes.size()) return -1;
      file.at = offset;
      return 0;
    };
    table.zclose_file = [](void*, void*) { return 0; };
    table.zerror_file = [](void*, void*) { return 0; };
    return table;
  }
};

// Some writers put backslashes in a path.
bool go_to_entry(void* zip, std::string_view path) {
  for (int status = unzGoToFirstFile(zip); status == UNZ_OK; status = unzGoToNextFile(zip)) {
    std::string name(path.size() + 1, '\0');
    unzGetCurrentFileInfo64(zip, nullptr, name.data(), name.size(), nullptr, 0, nullptr, 0);
    std::ranges::replace(name, '\\', '/');
    if (name.back() == '\0' && equals_ignoring_case(name.substr(0, path.size()), path)) return true;
  }
  return false;
}

std::string_view without_prefix(std::string_view name) { return name.substr(name.rfind(':') + 1); }

XmlListener& listener_of(void* parser) {
  return *static_cast<XmlListener*>(XML_GetUserData(static_cast<XML_Parser>(parser)));
}

void connect(XML_Parser parser, XmlListener& listener) {
  XML_SetUserData(parser, &listener);
  XML_UseParserAsHandlerArg(parser);
  XML_SetStartElementHandler(parser, [](void* self, const char* name, const char** attributes) {
    listener_of(self).open(without_prefix(name));
    for (; *attributes != nullptr; attributes += 2)
      listener_of(self).attribute(without_prefix(attributes[0]), attributes[1]);
  });
  XML_SetEndElementHandler(
      parser, [](void* self, const char* name) { listener_of(self).close(without_prefix(name)); });
  XML_SetCharacterDataHandler(parser, [](void* self, const char* text, int size) {
    listener_of(self).text({text, static_cast<std::size_t>(size)});
  });
  // No workbook has one, and its entities could grow past the limit.
  XML_SetStartDoctypeDeclHandler(parser, [](void* self, const char*, const char*, const char*, int) {
    XML_StopParser(static_cast<XML_Parser>(self), XML_FALSE);
  });
}

}  // namespace

Unzipped read_zipped_xml(std::string_view archive, const std::string& path, std::uint64_t most_bytes,
                         XmlListener& listener) {
  MemoryFile file{archive};
  zlib_filefunc64_def functions = file.functions();
  const std::unique_ptr<void, decltype(&unzClose)> zip(unzOpen2_64("", &functions), unzClose);
  if (!zip) return Unzipped::damaged;
  if (!go_to_entry(zip.get(), path)) return Unzipped::missing;
  unz_file_info64 entry{};
  if (unzGetCurrentFileInfo64(zip.get(), &entry, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
    return Unzipped::damaged;
  // minizip unpacks no more than an entry declares.
  if (entry.uncompressed_size > most_bytes) return Unzipped::too_large;

  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                            XML_ParserFree);
  if (!parser || unzOpenCurrentFile(zip.get()) != UNZ_OK) return Unzipped::damaged;
  connect(parser.get(), listener);
  std::vector<char> piece(std::size_t{64} * 1024);
  while (listener.wants_more()) {
    const int size = unzReadCurrentFile(zip.get(), piece.data(), static_cast<unsigned>(piece.size()));
    if (size < 0 || XML_Parse(parser.get(), piece.data(), size, size == 0 ? 1 : 0) != XML_STATUS_OK)
      return Unzipped::damaged;
    if (size == 0) return unzCloseCurrentFile(zip.get()) == UNZ_OK ? Unzipped::read : Unzipped::damaged;
  }
  return Unzipped::read;
}

}  // namespace baccarat::history

#endif
