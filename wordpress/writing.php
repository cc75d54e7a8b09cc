<?php
// The element's HTML. An Author may not publish scripts, so all that they wrote is listed, escaped or filtered here.

namespace NaturalNine;

defined('ABSPATH') || exit;

/** The table judges their values, and shows what is wrong with one. */
const TEXT_ATTRIBUTES = [
    'mode', 'cards', 'seed', 'rules', 'decks', 'chips', 'table', 'pays', 'side-bets', 'bet', 'cut', 'results', 'road',
    'test', 'lesson', 'drill', 'text', 'theme', 'speed', 'felt', 'accent', 'panel', 'rail',
    'loading', 'persist', 'lang', 'aria-label',
];
const ADDRESS_ATTRIBUTES = ['src', 'messages', 'bets'];

/** Brackets and line ends too, because a block theme runs shortcodes and other filters over the post again. */
function escaped(string $text): string
{
    $html = htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
    return strtr($html, ['[' => '&#91;', ']' => '&#93;', "\r" => '', "\n" => '&#10;']);
}

/** Empty unless it is a web address or a path. */
function web_address(string $written): string
{
    // Saving a post escapes the entities that WordPress does not know, such as &colon;.
    $written = decoded($written);
    // WordPress would take the first part of "lessons/one.txt" for a host.
    $is_relative = preg_match('~^[\w-][^:]*$~', $written);
    return $is_relative ? substr(esc_url_raw("/$written"), 1) : esc_url_raw($written, ['http', 'https']);
}

function allowed_attributes(array $written): array
{
    $allowed = array_intersect_key($written, array_flip(TEXT_ATTRIBUTES));
    foreach (ADDRESS_ATTRIBUTES as $name) {
        $given = trim($written[$name] ?? '');
        // The builder writes a file of bets into its address. It is only ever read as text.
        $holds_bets = $name === 'bets' && preg_match('/^data:,[\w%.~!*()\'-]*$/', $given) === 1;
        $address = $holds_bets ? $given : web_address($given);
        if ($address !== '') {
            $allowed[$name] = $address;
        }
    }
    $height = absint($written['height'] ?? 0);
    if ($height > 0) {
        $allowed['style'] = "height: {$height}px";
    }
    return $allowed;
}

function element(array $written, array $enclosed): string
{
    wp_enqueue_script('natural-nine', plugins_url('site/embed.js', __FILE__), [], VERSION, true);
    // Cache plugins move and join scripts, so embed.js cannot find the game by its own address.
    $attributes = sprintf(' site="%s"', escaped(esc_url_raw(plugins_url('site/', __FILE__))));
    foreach (allowed_attributes($written) as $name => $value) {
        $attributes .= sprintf(' %s="%s"', $name, escaped($value));
    }
    // No later filter changes the text of a code element.
    $text = trim($enclosed['text']) === '' ? '' : '<code hidden>' . escaped($enclosed['text']) . '</code>';
    return "<baccarat-table$attributes>" . $text . force_balance_tags(wp_kses_post($enclosed['figure'])) . '</baccarat-table>';
}
