<?php
// Does to embed.js what cache plugins do, on a page whose query has `cache`.

add_filter('script_loader_src', function ($address, $handle) {
    if ($handle !== 'natural-nine' || !isset($_GET['cache'])) {
        return $address;
    }
    // The second script fails in strict mode.
    $joined = file_get_contents(WP_PLUGIN_DIR . '/natural-nine/site/embed.js') . "\nundeclared = 1;";
    file_put_contents(WP_CONTENT_DIR . '/joined.js', $joined);
    $as_data = 'src="data:text/javascript;base64,' . base64_encode($joined) . '"';
    if ($_GET['cache'] === 'data') {
        add_filter('script_loader_tag', fn($tag) => preg_replace('~src=\S*joined\.js.~', $as_data, $tag));
    }
    return content_url('joined.js');
}, 10, 2);
