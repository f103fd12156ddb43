#include "net/client_files.hpp"

#include <algorithm>
#include <array>

#include "net/message.hpp"

namespace hexmarch::server {
namespace {

std::string_view media_type_of(std::string_view path) {
  constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".woff2", "font/woff2"},
      {".txt", "text/plain; charset=utf-8"},
      {".yaml", "application/yaml"},
  });
  for (const auto& [extension, type] : types) {
    if (path.ends_with(extension)) return type;
  }
  return "application/octet-stream";
}

}  // namespace

std::optional<Reply> serve_client_file(const ClientFiles& client, const Request& request) {
  std::string path;
  for (const std::string& segment : request.path) (path += '/') += segment;
  const bool is_asset = path.starts_with("/assets/");
  auto file = std::ranges::find(client.files, path, &ClientFile::path);
  if (file == client.files.end() && !is_asset &&
      (request.path.empty() || request.path.front().find('.') == std::string::npos)) {
    path = "/index.html";
    file = std::ranges::find(client.files, path, &ClientFile::path);
  }
  if (file == client.files.end()) return std::nullopt;

  const bool gzip = request.accepts_gzip();
  Reply reply{.body = share(std::string(gzip ? file->gzipped : file->bytes))};
  // An asset's name holds a hash of its content.
  reply.headers = {{"Cache-Control", is_asset ? "max-age=31536000, immutable" : "no-cache"},
                   {"Content-Type", std::string(media_type_of(path))},
                   {"Vary", "Accept-Encoding"},
                   {"Permissions-Policy", "camera=(), microphone=(), geolocation=()"},
                   {"Content-Security-Policy",
                    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
                    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"}};
  if (gzip) reply.headers.emplace_back("Content-Encoding", "gzip");
  return reply;
}

}  // namespace hexmarch::server
