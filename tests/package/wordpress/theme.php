<?php
// On a page whose query has `footer`, shows the post's text as a theme shows a field of its own: with no filter.

add_action('wp_footer', function () {
    if (isset($_GET['footer'])) {
        echo '<aside>', do_shortcode(get_post()->post_content), '</aside>';
    }
});
