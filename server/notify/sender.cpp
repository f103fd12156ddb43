#include "notify/sender.hpp"

#include <curl/curl.h>
#include <netinet/in.h>
#include <spdlog/spdlog.h>
#include <sys/socket.h>

#include <array>
#include <charconv>

#include "base/catalogue.hpp"
#include "notify/address.hpp"
#include "notify/settings.hpp"

namespace hexmarch::server {
namespace {

constexpr long patience_seconds = 15;
/// RFC 5321 gives a server this long to accept a mail. To give up sooner would send it twice.
constexpr long patience_after_mail_seconds = 600;
constexpr std::size_t longest_quote = 300;
constexpr std::size_t longest_reply = std::size_t{64} << 10U;

template <class Address>
bool is_public_raw(const Address& address) {
  return is_public_address({reinterpret_cast<const std::uint8_t*>(&address), sizeof address});
}

bool is_public_socket(const curl_sockaddr& peer) {
  const void* const address = &peer.addr;
  if (peer.family == AF_INET) {
    return is_public_raw(static_cast<const sockaddr_in*>(address)->sin_addr);
  }
  return peer.family == AF_INET6 &&
         is_public_raw(static_cast<const sockaddr_in6*>(address)->sin6_addr);
}

}  // namespace

struct Sender::Multi {
  Multi() {
    if (curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK) handle = curl_multi_init();
    if (handle == nullptr) throw std::runtime_error("libcurl cannot start");
  }
  ~Multi() { curl_multi_cleanup(handle); }

  CURLM* handle = nullptr;
};

/// One attempt to send. It lives in the coroutine that waits for it.
class Sender::Transfer {
 public:
  Transfer(const Sender& sender, std::function<OutgoingMessage()> pack)
      : sender_(sender), pack_(std::move(pack)) {}

  CURL* prepare() {
    message_ = pack_();
    handle_.reset(curl_easy_init());
    if (!handle_) throw std::bad_alloc();
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_TIMEOUT, patience_seconds);
    set(CURLOPT_PROXY, "");  // Or the check would see only the proxy's address.
    set(CURLOPT_ERRORBUFFER, detail_.data());
    set(CURLOPT_WRITEFUNCTION, &read_reply);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_XFERINFOFUNCTION, &look_for_stop);
    set(CURLOPT_XFERINFODATA, this);
    set(CURLOPT_NOPROGRESS, 0L);
#if LIBCURL_VERSION_NUM >= 0x075700
    set(CURLOPT_QUICK_EXIT, 1L);  // Never wait for a name server that has been given up on.
#endif
    if (const auto& file = sender_.settings_.ca_file) {
      set(CURLOPT_CAINFO, file->c_str());
      curl_easy_setopt(handle_.get(), CURLOPT_CAPATH, nullptr);
    }
    sender_.way_ == Way::mail ? prepare_mail(sender_.settings_) : prepare_post();
    return handle_.get();
  }

  [[nodiscard]] SendResult result_of(CURLcode code) const {
    long status = 0;
    curl_off_t seconds = 0;
    curl_easy_getinfo(handle_.get(), CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(handle_.get(), CURLINFO_RETRY_AFTER, &seconds);
    const std::chrono::seconds wait(std::clamp<curl_off_t>(seconds, 0, 1'000'000));
    SendResult result{SendResult::Outcome::failed,
                      static_cast<int>(status),
                      wait,
                      curl_easy_strerror(code),
                      said_,
                      stage_};

    if (sender_.way_ == Way::web) {
      result.said = body_.substr(0, longest_quote);
      result.body = body_;
      result.wanted_header = header_of_reply(message_.wanted_header);
      if (status >= 200)
        result.outcome = status < 300 ? SendResult::Outcome::taken : SendResult::Outcome::declined;
      if (status == 0 && was_private_ && !opened_)
        result.outcome = SendResult::Outcome::private_address;
    } else if (code == CURLE_OK) {
      result.outcome = SendResult::Outcome::taken;
    } else if (!sender_.stopped_) {
      if (!said_.empty()) {
        result.outcome = SendResult::Outcome::declined;
        std::from_chars(said_.data(), said_.data() + said_.size(), result.status);
      }
      spdlog::warn("cannot send mail: {} ({})", result.cause, detail_.data());
    }
    return result.outcome == SendResult::Outcome::failed && sender_.stopped_ ? SendResult{}
                                                                             : result;
  }

  /// The transfer may be gone as soon as this is called.
  void finish(SendResult ending) {
    handle_.reset();
    result = std::move(ending);
    std::exchange(resume, nullptr)();
  }

  SendResult result;
  Resume resume;

 private:
  template <class Value>
  void set(CURLoption option, Value value) {
    if (curl_easy_setopt(handle_.get(), option, value) == CURLE_OK) return;
    throw std::runtime_error("libcurl refuses option " + std::to_string(option));
  }

  [[nodiscard]] std::string header_of_reply(const std::string& name) const {
    curl_header* header = nullptr;
    const auto found = curl_easy_header(handle_.get(), name.c_str(), 0, CURLH_HEADER, -1, &header);
    return found == CURLHE_OK ? header->value : "";
  }

  void list(const std::string& line) {
    curl_slist* const longer = curl_slist_append(lines_.get(), line.c_str());
    if (longer == nullptr) throw std::bad_alloc();
    if (!lines_) lines_.reset(longer);
  }

  void prepare_post() {
    set(CURLOPT_URL, message_.address.c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_USERAGENT, "Hexmarch/" HEXMARCH_VERSION);
    set(CURLOPT_POSTFIELDSIZE, static_cast<long>(message_.body.size()));
    set(CURLOPT_POSTFIELDS, message_.body.data());
    for (const std::string& header : message_.headers) list(header);
    list("Expect:");
    set(CURLOPT_HTTPHEADER, lines_.get());
    if (sender_.settings_.allow_private_urls) return;
    set(CURLOPT_OPENSOCKETFUNCTION, &open_if_public);
    set(CURLOPT_OPENSOCKETDATA, this);
  }

  void prepare_mail(const NotifySettings& settings) {
    set(CURLOPT_URL, smtp_url_with_greeting(settings).c_str());
    set(CURLOPT_PROTOCOLS_STR, "smtp,smtps");
    set(CURLOPT_USE_SSL, long{settings.smtp_allow_cleartext ? CURLUSESSL_NONE : CURLUSESSL_ALL});
    if (settings.smtp_user) {
      set(CURLOPT_USERNAME, settings.smtp_user->c_str());
      set(CURLOPT_PASSWORD, settings.smtp_password->c_str());
    }
    set(CURLOPT_MAIL_FROM, ("<" + mail_sender_of(settings).address + ">").c_str());
    list("<" + message_.address + ">");
    set(CURLOPT_MAIL_RCPT, lines_.get());
    set(CURLOPT_UPLOAD, 1L);
    set(CURLOPT_READFUNCTION, &read_mail);
    set(CURLOPT_READDATA, this);
    // A kept connection is closed later by a wait for QUIT that nothing could break off.
    set(CURLOPT_FORBID_REUSE, 1L);
    set(CURLOPT_TIMEOUT, 2 * patience_after_mail_seconds);
    set(CURLOPT_SERVER_RESPONSE_TIMEOUT, patience_after_mail_seconds);
    set(CURLOPT_CONNECTTIMEOUT, 4 * patience_seconds);
    set(CURLOPT_DEBUGFUNCTION, &follow_smtp);
    set(CURLOPT_DEBUGDATA, this);
    set(CURLOPT_VERBOSE, 1L);
  }

  /// Keeps the last refusal, and how far the exchange had come. libcurl tells neither otherwise.
  static int follow_smtp(CURL* /*handle*/, curl_infotype type, char* bytes, std::size_t size,
                         void* self) {
    auto& transfer = *static_cast<Transfer*>(self);
    const std::string_view line(bytes, size);
    if (type == CURLINFO_HEADER_OUT && !transfer.has_quit_) {
      transfer.has_quit_ = line.starts_with("QUIT");
      if (!transfer.has_quit_) transfer.said_.clear();
      if (line.starts_with("RCPT")) transfer.stage_ = SendResult::MailStage::recipient;
      if (line.starts_with("DATA")) transfer.stage_ = SendResult::MailStage::message;
    } else if (type == CURLINFO_HEADER_IN && !transfer.has_quit_ && transfer.said_.empty() &&
               (line.starts_with('4') || line.starts_with('5'))) {
      transfer.said_ = line.substr(0, std::min(line.find_first_of("\r\n"), longest_quote));
    }
    return 0;
  }

  /// Sees each address that the name has led to, before any connection is made.
  static curl_socket_t open_if_public(void* self, curlsocktype /*purpose*/, curl_sockaddr* peer) {
    auto& transfer = *static_cast<Transfer*>(self);
    if (!is_public_socket(*peer)) {
      transfer.was_private_ = true;
      return CURL_SOCKET_BAD;
    }
    transfer.opened_ = true;
    return socket(peer->family, peer->socktype, peer->protocol);
  }

  /// A reply that goes on and on is cut off.
  static std::size_t read_reply(char* bytes, std::size_t /*one*/, std::size_t size, void* self) {
    auto& transfer = *static_cast<Transfer*>(self);
    transfer.body_.append(bytes, size);
    return transfer.body_.size() > longest_reply ? 0 : size;
  }

  static std::size_t read_mail(char* room, std::size_t one, std::size_t count, void* self) {
    auto& transfer = *static_cast<Transfer*>(self);
    const std::size_t size = transfer.message_.body.copy(room, one * count, transfer.sent_);
    transfer.sent_ += size;
    return size;
  }

  /// Called every second, even where libcurl blocks.
  static int look_for_stop(void* self, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
    return static_cast<Transfer*>(self)->sender_.stopped_ ? 1 : 0;
  }

  const Sender& sender_;
  std::function<OutgoingMessage()> pack_;
  OutgoingMessage message_;
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> lines_{nullptr, curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle_{nullptr, curl_easy_cleanup};
  std::array<char, CURL_ERROR_SIZE> detail_{};
  std::size_t sent_ = 0;
  std::string body_;
  std::string said_;
  SendResult::MailStage stage_ = SendResult::MailStage::before_recipient;
  bool has_quit_ = false;
  bool was_private_ = false;
  bool opened_ = false;
};

Sender::Sender(Way way, const NotifySettings& settings)
    : way_(way),
      settings_(settings),
      multi_(std::make_unique<Multi>()),
      thread_([this] { run(); }) {}

Sender::~Sender() { stop(); }

Task<SendResult> Sender::send(std::function<OutgoingMessage()> pack) {
  if (stopped_) co_return SendResult{};
  Transfer transfer(*this, std::move(pack));
  const std::function<void(Resume)> hand_over = [&](Resume resume) {
    transfer.resume = std::move(resume);
    const std::scoped_lock lock(mutex_);
    arrivals_.push_back(&transfer);
    curl_multi_wakeup(multi_->handle);
  };
  co_await suspend(hand_over);
  co_return std::move(transfer.result);
}

void Sender::stop() {
  const std::scoped_lock lock(mutex_);
  stopped_ = true;
  curl_multi_wakeup(multi_->handle);
}

void Sender::run() {
  constexpr int longest_poll_ms = 60'000;
  for (;;) {
    std::unique_lock lock(mutex_);
    if (stopped_) break;
    const std::vector<Transfer*> arrivals = std::exchange(arrivals_, {});
    lock.unlock();

    for (Transfer* transfer : arrivals) begin(*transfer);
    int running = 0;
    curl_multi_perform(multi_->handle, &running);
    end_finished();
    curl_multi_poll(multi_->handle, nullptr, 0, longest_poll_ms, nullptr);
  }
  for (Transfer* transfer : arrivals_) transfer->finish({});
  for (const auto& [handle, transfer] : under_way_) {
    curl_multi_remove_handle(multi_->handle, handle);
    transfer->finish({});
  }
}

void Sender::begin(Transfer& transfer) {
  try {
    CURL* const handle = transfer.prepare();
    if (curl_multi_add_handle(multi_->handle, handle) != CURLM_OK) throw std::bad_alloc();
    under_way_[handle] = &transfer;
  } catch (const std::exception& error) {
    spdlog::error("cannot send a notice: {}", error.what());
    transfer.finish({.outcome = SendResult::Outcome::failed,
                     .cause = format_text(Text("server.delivery.serverFault"), english)});
  }
}

void Sender::end_finished() {
  int left = 0;
  while (const CURLMsg* const message = curl_multi_info_read(multi_->handle, &left)) {
    CURL* const handle = message->easy_handle;
    Transfer& transfer = *under_way_.extract(handle).mapped();
    SendResult result = transfer.result_of(message->data.result);
    curl_multi_remove_handle(multi_->handle, handle);
    transfer.finish(std::move(result));
  }
}

}  // namespace hexmarch::server
