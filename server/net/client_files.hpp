#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace hexmarch::server {

struct Request;
struct Reply;

struct ClientFile {
  std::string_view path;
  std::string_view bytes;
  std::string_view gzipped;
};

/// The browser client.
struct ClientFiles {
  std::string_view build;  ///< Changes when any file does.
  std::span<const ClientFile> files;
};

/// Defined by the file that embed.mjs writes.
ClientFiles embedded_client();

/// A path that does not look like a file's is one of the client's screens, and gets its one page.
std::optional<Reply> serve_client_file(const ClientFiles& client, const Request& request);

}  // namespace hexmarch::server
