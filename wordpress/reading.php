<?php
// What an author wrote, from what WordPress and its editors have made of it. Nothing here is safe to print.

namespace NaturalNine;

defined('ABSPATH') || exit;

const SEALED = 'sealed-content';

function decoded(string $html): string
{
    return str_replace("\u{a0}", ' ', html_entity_decode($html, ENT_QUOTES | ENT_HTML5, 'UTF-8'));
}

/** Word processors and other sites' pages curl the quotes of a shortcode that is copied from them. */
function with_straight_quotes(string $attributes): string
{
    $double = '(?:[“”„″«»]|&#(?:822[012]|8243);|&(?:[lrb]dquo|[lr]aquo);)';
    $single = '(?:[‘’‚′]|&#(?:821[678]|8242);|&(?:[lr]squo|sbquo);)';
    $straight = '=\s*(?:"[^"]*"|\'[^\']*\')(*SKIP)(*FAIL)';
    // Only other attributes follow a value, which tells its closing quote from an apostrophe.
    $ending = '(?=(?:[\s\x{a0}]+[\w-]+)*+\s*(?:=|$))';
    $curled = "=\s*(?|$double(.*?)(?:$double|\")|$single(.*?)(?:$single|'))$ending";
    $straighten = fn($match) => '="' . str_replace('"', '&quot;', $match[1]) . '"';
    return preg_replace_callback("/$straight|$curled/u", $straighten, $attributes) ?? $attributes;
}

/** By name. A word alone, such as `persist`, has an empty value. */
function read_attributes($parsed): array
{
    $attributes = [];
    foreach (is_array($parsed) ? $parsed : [] as $name => $value) {
        if (is_int($name)) {
            $attributes += [strtolower($value) => ''];
        } else {
            $attributes[$name] = decoded($value);
        }
    }
    return $attributes;
}

/**
 * Moves what a shortcode encloses into an attribute. WordPress would otherwise change a lesson's quotes, dashes and
 * lines, and give its closing tag to the first [baccarat] of the post.
 */
function seal_enclosed($post)
{
    $opening = '(?<!\[)\[baccarat((?:\s[^\[\]]*+)?)(?<!/)\]';
    $no_other_tag = '((?:[^\[]++|\[(?!/?baccarat[\s\]]))*+)';
    $seal = fn($match) => sprintf('[baccarat %s="%s"%s]', SEALED, base64_encode($match[2]), $match[1]);
    return preg_replace_callback("~$opening$no_other_tag\[/baccarat\]~", $seal, (string) $post) ?? $post;
}

/** The HTML of an enclosed `figure`, and the rest as plain `text`. */
function read_enclosed(array $attributes, string $content): array
{
    $html = isset($attributes[SEALED]) ? base64_decode($attributes[SEALED]) : $content;
    $figure = preg_match('~<figure\b.*</figure>~is', $html, $match) ? $match[0] : '';
    $lines = preg_replace('~<br\s*/?>\n?|</p>\s*(?:<!--.*?-->\s*)*~i', "\n", str_replace($figure, '', $html));
    return ['figure' => $figure, 'text' => decoded(wp_kses((string) $lines, []))];
}
