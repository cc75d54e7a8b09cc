<?php
/**
 * Plugin Name:       Natural Nine
 * Description:       Puts a baccarat hand, lesson, drill or table in a post, as a block or a shortcode. Play money only.
 * Version:           @VERSION@
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Author:            The Natural Nine contributors
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Text Domain:       natural-nine
 */

namespace NaturalNine;

defined('ABSPATH') || exit;

const VERSION = '@VERSION@';

require __DIR__ . '/block.php';
require __DIR__ . '/reading.php';
require __DIR__ . '/writing.php';

function shortcode($attributes, $content = ''): string
{
    $attributes = read_attributes($attributes);
    return element($attributes, read_enclosed($attributes, (string) $content));
}

/**
 * WordPress parts a value in curly quotes at its spaces. In text that was not sealed, such as a theme's, it also gives
 * the first shortcode all that lies before a later one's closing tag. So we read both again.
 */
function shortcode_read_again($output, $tag, $attributes, $match)
{
    if ($tag !== 'baccarat' || $output !== false) {
        return $output;
    }
    [, $before, , $written, , $content, $after] = $match;
    $straight = with_straight_quotes($written);
    if (preg_match('~\[baccarat[\s\]]~', $content)) {
        $rest = do_shortcode(seal_enclosed($content . '[/baccarat]'));
        return $before . shortcode(shortcode_parse_atts($straight)) . $rest . $after;
    }
    return $straight === $written ? false : $before . shortcode(shortcode_parse_atts($straight), $content) . $after;
}

add_action('init', __NAMESPACE__ . '\register_block');
add_shortcode('baccarat', __NAMESPACE__ . '\shortcode');
add_filter('pre_do_shortcode_tag', __NAMESPACE__ . '\shortcode_read_again', 10, 4);
// Before embeds, blocks, wptexturize and wpautop, which have 8 to 10. A post holds only the name of a pattern.
array_map(
    fn($hook) => add_filter($hook, __NAMESPACE__ . '\seal_enclosed', 7),
    ['the_content', 'widget_text_content', 'widget_block_content', 'render_block_core/block', 'render_block_core/pattern']
);
