#pragma once

#include "hexmarch/json/reader.hpp"
#include "notify/channels.hpp"

namespace hexmarch::server {

/// With no secret: a URL shows only as its host.
Json write_channel(const Channel& channel, Language language);

Json write_page_notices(const std::vector<PageNotice>& notices);

Channel read_new_channel(const Reader& body, const Channels& channels);
NoticeKinds read_notice_kinds(const Reader& from);
std::string read_mail_address(const Reader& from);

}  // namespace hexmarch::server
