#pragma once

#include <string>

/// A Blackfin takes a program by XMODEM with CRC.
namespace binnacle::srv1::xmodem {

constexpr char shortBlock = 0x01;
constexpr char longBlock = 0x02;
constexpr char endOfFile = 0x04;
constexpr char accepted = 0x06;
constexpr char refused = 0x15;
constexpr char cancel = 0x18;
constexpr char padding = 0x1A;
constexpr char invitation = 'C';
constexpr std::size_t blockBytes = 128;

/// Blocks count from 1. `data` is padded to 128 bytes, or to 1024 if it is longer.
std::string block(int number, std::string_view data);

} // namespace binnacle::srv1::xmodem
